import type { ComponentChildren, VNode } from 'preact';
import { outcomeIn } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import type { LifeboatEvent, LifeboatState, LifeboatTypes } from '../../games/lifeboat/types.ts';
import { Afloat, Hull, Oar, placeX, SeatShield } from '../../views/art/boat.tsx';
import { CastawayFigure } from '../../views/art/castaway.tsx';
import { Breaker, Horizon, NearSea } from '../../views/art/sea.tsx';
import { Joint, Picture } from '../../views/art/shapes.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar, Icon } from '../../views/parts.tsx';
import type { Sight } from '../kit/screen.ts';
import { useBeat } from '../kit/screen.ts';
import type { Orders } from './orders.ts';
import { adviceOn } from './words.ts';

interface SceneProps {
  readonly sight: Sight<LifeboatTypes>;
  /** The numbers of the seats to draw, in a row. */
  readonly seats: readonly number[];
  readonly orders: Orders;
  /** The coach's word, in place of the lookout's. */
  readonly counsel: Localized | undefined;
  readonly children: ComponentChildren;
}

/** The classic island is never reached: this many strokes bring it halfway. */
const HALFWAY_STROKES = 30;

/** What happened at a seat, in the words that the stylesheet acts out. */
function cuesAt(seat: number, events: readonly LifeboatEvent[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'fight') {
      if (event.won) return seat === event.target.seat ? ['leap'] : [];
      return seat === event.attacker.seat ? ['rebuffed'] : [];
    }
    if (!('seat' in event) || event.seat !== seat) return [];
    return event.type === 'overboard' ? [event.cause === 'oars' ? 'row' : 'splash'] : [event.type];
  });
}

/** What the last move and its wave did to the strength at a seat. */
function changeAt(seat: number, events: readonly LifeboatEvent[]): string {
  const changes: Readonly<Record<string, string>> = { heal: '+1', row: '−1', splash: '−1' };
  return cuesAt(seat, events)
    .flatMap((cue) => changes[cue] ?? [])
    .join(' ');
}

function Progress({ state: { strokes, voyage } }: { state: LifeboatState }): VNode {
  const { say } = useLanguage();
  if (!voyage) {
    return (
      <p class="progress">
        <span>
          <Icon name="game-icons:paddles" /> {say({ ru: 'Гребков', en: 'Strokes' })}: <strong>{strokes}</strong>
        </span>
      </p>
    );
  }
  return (
    <p class="progress">
      <span>
        <Icon name="game-icons:paddles" /> {say({ ru: 'До берега', en: 'To the shore' })}:{' '}
        <strong>{voyage.shore - strokes}</strong>
      </span>
      <Bar share={strokes / voyage.shore} colour="gold" />
      <span>
        <Icon name="game-icons:bread" /> {say({ ru: 'Припасы', en: 'Provisions' })}:{' '}
        <strong>{voyage.provisions}</strong>
      </span>
    </p>
  );
}

export function BoatScene({ sight, seats, orders, counsel, children }: SceneProps): VNode {
  const { say } = useLanguage();
  const { state, status, events, beat } = sight;
  const { strokes, voyage } = state;
  const at = (seat: number): { translate: string } => ({ translate: `${placeX(seats.indexOf(seat))}px` });
  const cues = (seat: number): string => cuesAt(seat, events).join(' ');
  // In a steady order, so that two who swap seats keep their elements and slide.
  const aboard = seats
    .flatMap((seat) => {
      const castaway = state.seats[seat - 1];
      return castaway ? [{ ...castaway, seat, key: nameIn(castaway.name, 'ru') }] : [];
    })
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const fallen = events.flatMap((event) => (event.type === 'overboard' && seats.includes(event.seat) ? [event] : []));

  return (
    <div ref={useBeat(beat)} class="scene voyage" data-outcome={outcomeIn(status)}>
      <Progress state={state} />
      <div class="stage">
        <Picture>
          <Horizon nearness={strokes / (voyage?.shore ?? strokes + HALFWAY_STROKES)} />
          <Afloat places={seats.length}>
            {aboard.map(({ key, seat, name, strength }) => (
              // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for the pointer; each seat has a real button
              <g key={key} class="place" style={at(seat)} onClick={() => orders.pick(seat)}>
                <Joint name={orders.attacker === seat ? 'stance standing' : 'stance'}>
                  <g class="castaway" data-cues={cues(seat)}>
                    <CastawayFigure name={name} isSpent={strength === 1} />
                  </g>
                </Joint>
              </g>
            ))}
            {fallen.map(({ seat, name, cause }) => (
              <g key={`${beat} ${seat}`} style={at(seat)}>
                <g class={`fallen by-${cause}`}>
                  <CastawayFigure name={name} isSpent />
                </g>
              </g>
            ))}
            <Hull places={seats.length} />
            {seats.map((seat) => (
              <g key={seat} class="bench" style={at(seat)} data-cues={cues(seat)}>
                <SeatShield seat={seat} isLost={!state.seats[seat - 1]} />
                {state.seats[seat - 1] && <Oar />}
                <g class="crash">
                  <Breaker />
                </g>
                <text class="change" y="-132">
                  {changeAt(seat, events)}
                </text>
                {voyage?.wave === seat && (
                  <Joint name="omen">
                    <path d="m-12 4 12 16 12-16z" />
                    <Breaker />
                  </Joint>
                )}
              </g>
            ))}
          </Afloat>
          <NearSea />
        </Picture>
        {children}
      </div>
      {voyage && status.kind !== 'over' && <p class="lookout name">{say(counsel ?? adviceOn(state))}</p>}
    </div>
  );
}
