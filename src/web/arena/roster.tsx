import './cards.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { countEn, countRu, formatNumber } from '../../engine/format.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
import { type Standing, standingsOf } from '../../games/arena/standings.ts';
import type { ThingData } from '../../games/arena/types.ts';
import { FighterFace, ThingFace } from '../../views/arena/cards.tsx';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { Paged } from '../kit/paged.tsx';
import { liveryOf, type Playback } from './playback.ts';

function Row({ playback, standing }: { playback: Playback; standing: Standing }): VNode {
  const { language } = useLanguage();
  const fighter = itemAt(playback.fighters, standing.fighter);
  return (
    <tr>
      <td class="number">
        <span class={`medal medal-${standing.place}`}>{standing.place}</span>
      </td>
      <th scope="row">
        <Figure classId={fighter.class} look={fighter.look} livery={liveryOf(fighter, standing.fighter)} />
        <span class="name">
          {nameIn(fighter.name, language)} <small class="muted">{nameIn(classNameOf(fighter), language)}</small>
        </span>
      </th>
      <td class="number">{formatNumber(standing.damage, language, 0)}</td>
      <td class="number">{standing.knockouts}</td>
    </tr>
  );
}

/** The standings of a battle that is over. */
export function Results({ playback }: { playback: Playback }): VNode {
  const { say } = useLanguage();
  const standings = useMemo(() => standingsOf(playback.entrants, playback.history), [playback]);
  return (
    <section class="panel results">
      <h2>{say({ ru: 'Итоги', en: 'Standings' })}</h2>
      <Paged items={standings} size={40} nameOf={({ fighter }) => itemAt(playback.fighters, fighter).name}>
        {(page) => (
          <table>
            <thead>
              <tr>
                <th class="number">{say({ ru: 'Место', en: 'Place' })}</th>
                <th>{say({ ru: 'Боец', en: 'Fighter' })}</th>
                <th class="number">{say({ ru: 'Урон', en: 'Damage' })}</th>
                <th class="number">{say({ ru: 'Выбито', en: 'KOs' })}</th>
              </tr>
            </thead>
            <tbody>
              {page.map((standing) => (
                <Row key={standing.fighter} playback={playback} standing={standing} />
              ))}
            </tbody>
          </table>
        )}
      </Paged>
    </section>
  );
}

export function Roster({ playback: { entrants, fighters } }: { playback: Playback }): VNode {
  const { say } = useLanguage();
  return (
    <section class="panel">
      <h2>{say({ ru: 'Бойцы', en: 'Fighters' })}</h2>
      <Paged items={entrants} size={12} nameOf={(index) => itemAt(fighters, index).name}>
        {(page) => (
          <ul class="deck roster">
            {page.map((index) => (
              <li key={index} class="card">
                <FighterFace fighter={itemAt(fighters, index)} livery={liveryOf(itemAt(fighters, index), index)} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

export function Armoury({ things }: { things: readonly ThingData[] }): VNode {
  const { say } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="panel armoury" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <h2>{say({ ru: 'Оружейная', en: 'Armoury' })}</h2>{' '}
        {say({
          ru: `${countRu(things.length, 'вещь', 'вещи', 'вещей')}, по возрастанию защиты`,
          en: `${countEn(things.length, 'thing')}, in order of protection`,
        })}
      </summary>
      {isOpen && (
        <Paged items={things} size={60} nameOf={({ name }) => name}>
          {(page) => (
            <ol class="deck">
              {page.map((thing, slot) => (
                <li key={slot} class="card">
                  <ThingFace thing={thing} />
                </li>
              ))}
            </ol>
          )}
        </Paged>
      )}
    </details>
  );
}
