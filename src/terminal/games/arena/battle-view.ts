import { formatNumber } from '../../../engine/format.ts';
import type { GameTypes } from '../../../engine/game.ts';
import { itemAt, sum } from '../../../engine/lists.ts';
import type { Narrator } from '../../../engine/narration.ts';
import { standingsOf } from '../../../games/arena/standings.ts';
import type { ArenaState, BattleEvent } from '../../../games/arena/types.ts';
import type { DraftEvent } from '../../../games/draft/types.ts';
import type { Session } from '../../../play/session.ts';
import { padEnd, widthOf } from '../../layout.ts';
import type { StageContext } from '../../play/stage.ts';
import { healthBar } from '../../play/stage.ts';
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
      for (const { tone: told, text } of this.tell(event)) {
        // As in the duel, a blow that the player takes is red.
        const hurts = event.type === 'blow' && itemAt(this.fighters, event.defender).side === 'player';
        const tone = hurts ? 'wound' : told;
        const room = screen.width - GAUGE.column;
        if (event.type === 'blow' && screen.isTerminal && widthOf(text) < room) {
          screen.print(padEnd(screen.paint(tone, text), room) + this.gauge(event.defender, event.hp));
        } else {
          screen.tell(tone, text, event.type === 'fall' ? '  ' : '');
        }
      }
      if (pace.isOn) await pace.pause(beatOf(event) * this.tempo);
    }
  }

  /** The standings of these fighters, once the battle is over. */
  end(session: Session<T>, contenders: readonly number[]): void {
    if (session.outcome === 'unfinished') return;
    printStandings(this.context.screen, session.view().fighters, standingsOf(contenders, eventsOf(session)));
  }

  private gauge(fighter: number, hp: number): string {
    const { screen } = this.context;
    const figure = formatNumber(hp, screen.language);
    return `${healthBar(screen, hp, itemAt(this.fighters, fighter).maxHp, GAUGE.bar)} ${screen.colours.dim(figure)}`;
  }
}
