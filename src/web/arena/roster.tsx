import './cards.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { countEn, countRu } from '../../engine/format.ts';
import { itemAt } from '../../engine/lists.ts';
import { ABILITY_IDS } from '../../games/arena/rules/abilities.ts';
import type { ThingData } from '../../games/arena/types.ts';
import { AbilityLegend } from '../../views/arena/abilities.tsx';
import { FighterFace, ThingFace } from '../../views/arena/cards.tsx';
import { useLanguage } from '../../views/language.ts';
import { Paged } from '../kit/paged.tsx';
import type { Sight } from '../kit/screen.ts';
import type { BattleTypes, Playback } from './playback.ts';
import { TeamName } from './teams.tsx';

/** The abilities in play, if there are any. */
export function Legend({ sight: { setup, serial } }: { sight: Sight<BattleTypes> }): VNode | null {
  const { say } = useLanguage();
  // One holder of each ability is enough, out of what may be tens of thousands.
  const holders = useMemo(() => {
    const all = [...setup.fighters, ...setup.fighters.flatMap(({ things }) => things), ...setup.things];
    return ABILITY_IDS.flatMap((id) => all.find((holder) => holder[id]) ?? []);
  }, [serial]);
  if (holders.length === 0) return null;
  return (
    <section class="card legend">
      <h2>{say({ ru: 'Способности', en: 'Abilities' })}</h2>
      <AbilityLegend of={holders} />
    </section>
  );
}

export function Roster({ playback: { entrants, fighters, teamOf, liveries, winners } }: { playback: Playback }): VNode {
  const { say } = useLanguage();
  return (
    <section class="panel">
      <h2>{say({ ru: 'Бойцы', en: 'Fighters' })}</h2>
      <Paged items={entrants} size={12} nameOf={(index) => itemAt(fighters, index).name}>
        {(page) => (
          <ul class="deck roster">
            {page.map((index) => {
              const team = teamOf[index];
              return (
                <li key={index} class="card">
                  {team && <TeamName team={team} hasWon={team === winners} />}
                  <FighterFace fighter={itemAt(fighters, index)} livery={itemAt(liveries, index)} />
                </li>
              );
            })}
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
