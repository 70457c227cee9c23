import type { VNode } from 'preact';
import { formatValue } from '../../engine/fields.ts';
import { itemAt, keysOf, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { classLabel } from '../../games/arena/classes.ts';
import { THING_FIELDS } from '../../games/arena/fields.ts';
import { standingsOf } from '../../games/arena/standings.ts';
import type { BattleEvent, Fighter, ThingData } from '../../games/arena/types.ts';
import { StatLine } from '../arena/stats.tsx';
import { useLanguage } from '../language.ts';
import { Change, Crest, FighterLink } from './parts.tsx';
import type { Participant, RankedFighter, StoredBattle } from './schemas.ts';

const THING_STATS = keysOf(THING_FIELDS);

export function FighterName({ fighter, entry }: { fighter: Fighter; entry: Participant | undefined }): VNode {
  const name = nameIn(fighter.name, useLanguage().language);
  if (!entry?.fighter) return <span class="name">{name}</span>;
  return <FighterLink id={entry.fighter} name={name} />;
}

interface RosterProps {
  readonly battle: StoredBattle;
  readonly events: readonly BattleEvent[];
  readonly stable: readonly RankedFighter[];
}

/** The fighters as they entered, in the order in which they finished. */
export function Roster({ battle, events, stable }: RosterProps): VNode {
  const { language, say } = useLanguage();
  const { fighters } = battle.record.setup;
  return (
    <ol class="lineup">
      {standingsOf(range(fighters.length), events).map(({ fighter: seat, place }) => {
        const fighter = itemAt(fighters, seat);
        const entry = battle.participants.find((participant) => participant.seat === seat);
        return (
          <li key={seat} data-own={stable.some(({ id }) => id === entry?.fighter)}>
            <span class={`medal medal-${place}`}>{place}</span>
            <Crest of={fighter.class} />
            <p class="lineup-name">
              <strong>
                <FighterName fighter={fighter} entry={entry} />
              </strong>{' '}
              <span class="muted">{classLabel(fighter.class, language)}</span>{' '}
              {entry && (
                <span class="badge">
                  {say({ ru: 'рейтинг', en: 'rating' })} {entry.rating} <Change by={entry.change} />
                </span>
              )}
            </p>
            <StatLine stats={fighter} />
            <small class="muted">{fighter.things.map(({ name }) => nameIn(name, language)).join(', ')}</small>
          </li>
        );
      })}
    </ol>
  );
}

export function Armoury({ things }: { things: readonly ThingData[] }): VNode {
  const { language, say } = useLanguage();
  return (
    <details class="armoury">
      <summary>{say({ ru: 'Оружейная этого боя', en: "This battle's armoury" })}</summary>
      <table>
        <thead>
          <tr>
            <th>{say({ ru: 'вещь', en: 'thing' })}</th>
            {THING_STATS.map((stat) => (
              <th key={stat} class="number">
                {say(THING_FIELDS[stat].label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {things.map((thing) => (
            <tr key={nameIn(thing.name, 'en')}>
              <td>{nameIn(thing.name, language)}</td>
              {THING_STATS.map((stat) => (
                <td key={stat} class="number">
                  {formatValue(THING_FIELDS[stat], thing[stat], language)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
