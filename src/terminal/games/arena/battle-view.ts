import { formatNumber } from '../../../engine/format.ts';
import type { GameTypes } from '../../../engine/game.ts';
import { itemAt, sum } from '../../../engine/lists.ts';
import type { Line, Narrator } from '../../../engine/narration.ts';
import { standingsOf } from '../../../games/arena/standings.ts';
import type { ArenaState, BattleEvent } from '../../../games/arena/types.ts';
import type { DraftEvent, SideNames } from '../../../games/draft/types.ts';
import type { Session } from '../../../play/session.ts';
import { padEnd, widthOf, wrap } from '../../layout.ts';
import type { StageContext } from '../../play/stage.ts';
import { healthBar } from '../../play/stage.ts';
import { paintAbility } from './abilities.ts';
import { type Contender, printStandings } from './tables.ts';

interface BattleTypes extends GameTypes {
  event: BattleEvent | DraftEvent;
  state: ArenaState;
}

const LONGEST_BATTLE = 12_000;
const GAUGE = { bar: 10, column: 22 };

function beatOf({ type }: { readonly type: string }): number {
  return type === 'fall' ? 500 : 220;
}

function changeIn(event: BattleEvent | DraftEvent): { fighter: number; hp: number } | undefined {
  if (event.type === 'blow') return { fighter: event.defender, hp: event.hp };
  return 'amount' in event && event.type !== 'poisoned' ? event : undefined;
}

function* eventsOf<T extends GameTypes>(session: Session<T>): Generator<T['event']> {
  for (const { events } of session.history()) yield* events;
}

/** The blows of an arena battle or a draft's battle, at a pace that fits the whole of it into a short time. */
export class BattleView<T extends BattleTypes> {
  private readonly context: StageContext;
  private readonly tell: Narrator<T['event']>;
  private fighters: readonly Contender[] = [];
  private tempo = 1;

  constructor(context: StageContext, tell: Narrator<T['event']>) {
    this.context = context;
    this.tell = tell;
  }

  begin(session: Session<T>): void {
    const { pace } = this.context;
    this.fighters = session.view().fighters;
    if (pace.isOn) this.tempo = Math.min(1, LONGEST_BATTLE / sum(session.copy().advance().map(beatOf)));
    pace.offerSkip();
  }

  async show(events: readonly T['event'][]): Promise<void> {
    const { screen, pace } = this.context;
    for (const event of events) {
      if (event.type === 'victory' || event.type === 'draw') screen.print();
      const lines = this.tell(event);
      for (const line of lines) this.print(event, line, line === lines.at(-1));
      if (pace.isOn) await pace.pause(beatOf(event) * this.tempo);
    }
  }

  /** The standings of these fighters, once the battle is over. */
  end(session: Session<T>, contenders: readonly number[], names?: SideNames): void {
    if (session.outcome === 'unfinished') return;
    printStandings(this.context.screen, session.view().fighters, standingsOf(contenders, eventsOf(session)), names);
  }

  /** The last line of a blow or an effect has a gauge of the life that it changed. */
  private print(event: T['event'], { tone: told, text, mark }: Line, isLast: boolean): void {
    const { screen } = this.context;
    // As in the duel, a blow that the player takes is red.
    const hurts = event.type === 'blow' && itemAt(this.fighters, event.defender).side === 'player';
    const paint = paintAbility(screen, mark) ?? ((part: string) => screen.paint(hurts ? 'wound' : told, part));
    const indent = event.type === 'fall' || 'amount' in event ? '  ' : '';
    const changed = changeIn(event);
    const room = screen.width - GAUGE.column;
    if (changed && isLast && screen.isTerminal && widthOf(indent + text) < room) {
      screen.print(padEnd(indent + paint(text), room) + this.gauge(changed.fighter, changed.hp));
    } else if (mark) {
      const parts = screen.isTerminal ? wrap(text, screen.width - indent.length) : [text];
      screen.printAll(parts.map((part) => indent + paint(part)));
    } else {
      screen.tell(hurts ? 'wound' : told, text, indent);
    }
  }

  private gauge(fighter: number, hp: number): string {
    const { screen } = this.context;
    const figure = formatNumber(hp, screen.language);
    return `${healthBar(screen, hp, itemAt(this.fighters, fighter).maxHp, GAUGE.bar)} ${screen.colours.dim(figure)}`;
  }
}
