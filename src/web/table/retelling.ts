import { useMemo, useReducer } from 'preact/hooks';
import { MOVES_ITSELF, over, type Status } from '../../engine/game.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Line, Narrator } from '../../engine/narration.ts';
import type { BattleTypes } from '../arena/playback.ts';
import type { Requests, Sight } from '../kit/screen.ts';

/** A game that was played elsewhere, as a page is told of it: with events, and no seed. */
export interface Tale<T extends BattleTypes> {
  readonly setup: T['setup'];
  /** After the picks, and before the first step. */
  readonly state: T['state'];
  readonly picks: readonly T['event'][];
  readonly steps: readonly (readonly T['event'][])[];
  /** A fresh one each time, since a narrator remembers its jokes. */
  narrator(): Narrator<T['event']>;
}

function statusOf(state: BattleTypes['state'], last: BattleTypes['event'] | undefined): Status<BattleTypes['outcome']> {
  if (last?.type === 'draw') return over('draw');
  if (last?.type === 'victory') return over('side' in last ? last.side : 'winner');
  const by = 'turns' in state ? state.turns[0] : undefined;
  return by ? { kind: 'choose', by } : MOVES_ITSELF;
}

function noteLife(life: Map<number, number>, event: BattleTypes['event']): void {
  if ('hp' in event) life.set(event.type === 'blow' ? event.defender : event.fighter, event.hp);
}

/** Counted across tales, so that a new one never repeats a beat of the last. */
let beats = 0;

/** Does for a tale what a `Driver` does for a session: it shows the battle to a screen, at the screen's pace. */
export class Retelling<T extends BattleTypes> {
  sight: Sight<T>;
  private readonly tale: Tale<T>;
  private readonly serial = beats;
  private readonly history: T['event'][] = [];
  private readonly lines: Line[] = [];
  private readonly life = new Map<number, number>();
  private news: Line[] = [];
  private narrate: Narrator<T['event']> = () => [];
  private stepsTold = 0;

  constructor(tale: Tale<T>, steps = 0) {
    this.tale = tale;
    this.open();
    this.step(steps);
    this.sight = this.look();
  }

  advance(steps: number): void {
    const seen = this.history.length;
    this.step(steps);
    this.sight = this.look(seen);
  }

  rewind(): void {
    this.open();
    this.sight = this.look();
  }

  private open(): void {
    this.history.length = 0;
    this.lines.length = 0;
    this.life.clear();
    this.news = [];
    this.stepsTold = 0;
    this.narrate = this.tale.narrator();
    for (const pick of this.tale.picks) this.tell([pick]);
  }

  private step(steps: number): void {
    const last = Math.min(this.stepsTold + steps, this.tale.steps.length);
    while (this.stepsTold < last) this.tell(itemAt(this.tale.steps, this.stepsTold++));
  }

  private tell(events: readonly T['event'][]): void {
    for (const event of events) noteLife(this.life, event);
    this.news = events.flatMap(this.narrate);
    this.history.push(...events);
    this.lines.push(...this.news);
  }

  /** The events past the first `seen` are acted out. */
  private look(seen = this.history.length): Sight<T> {
    const { tale, history, lines, news, serial } = this;
    const fighters = tale.state.fighters.map((one, index) => ({ ...one, hp: this.life.get(index) ?? one.hp }));
    const [state, events] = [{ ...tale.state, fighters }, history.slice(seen)];
    const status = statusOf(state, history.at(-1));
    beats += 1;
    return { setup: tale.setup, state, status, canUndo: false, history, lines, news, events, beat: beats, serial };
  }
}

type Spectacle<T extends BattleTypes> = Pick<Requests<T>, 'onAdvance' | 'onRewind'> & { readonly sight: Sight<T> };

/** A screen's props. The same JSON arrives again and again, so only another `key` starts another tale. */
export function useRetelling<T extends BattleTypes>(key: string, start: () => Retelling<T>): Spectacle<T> {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const retelling = useMemo(start, [key]);
  return {
    sight: retelling.sight,
    onAdvance(steps) {
      retelling.advance(steps);
      redraw();
    },
    onRewind() {
      retelling.rewind();
      redraw();
    },
  };
}
