import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { countEn, countRu } from '../../engine/format.ts';
import { itemAt } from '../../engine/lists.ts';
import type { ThingData } from '../../games/arena/types.ts';
import { FighterFace, ThingFace } from '../../views/arena/cards.tsx';
import { useLanguage } from '../../views/language.ts';
import { Paged } from '../kit/paged.tsx';
import { liveryOf } from './formation.ts';
import type { Playback } from './playback.ts';
import './cards.css';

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
