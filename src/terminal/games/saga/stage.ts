import type { GameTypes } from '../../../engine/game.ts';
import type { Narrator } from '../../../engine/narration.ts';
import type { PartEvent, PartId, SagaEvent, SagaTypes } from '../../../games/saga/types.ts';
import { ENDINGS, GLORY_RULE, PROLOGUE, SAGA_RULES } from '../../../games/saga/words.ts';
import { sagaPart } from '../../../play/saga-parts.ts';
import { PLAYED_BEFORE, shareLine } from '../../../play/saga-results.ts';
import type { Session } from '../../../play/session.ts';
import { MOVE_UNDONE, type Stage, type StageContext, type TerminalGame } from '../../play/stage.ts';
import { terminalDraft } from '../draft/index.ts';
import { terminalDuel } from '../dragon/index.ts';
import { terminalLifeboat } from '../lifeboat/index.ts';
import { drawGifts, drawRoad, giftRemarks, printLair } from './drawing.ts';
import { keepRun, printResults, storedRuns } from './results.ts';
import { drawOffer } from './treasures.ts';

type Saga = Session<SagaTypes>;

const PART_SCREENS = { lifeboat: terminalLifeboat, draft: terminalDraft, dragon: terminalDuel };
const TIME_TO_READ = 2500;

/** The game that the saga is in, with its own screens. The compiler cannot follow that the two agree. */
export function partAtHand(session: Saga): { part: Session<GameTypes>; game: TerminalGame<GameTypes> } | undefined {
  const part = sagaPart(session) as Session<GameTypes> | undefined;
  return part && { part, game: PART_SCREENS[part.id as PartId] as TerminalGame<GameTypes> };
}

function isOfPart(event: SagaEvent): event is PartEvent {
  return 'event' in event;
}

/** Tells the story between the games, and lets each game's own stage show that game. */
export class SagaStage implements Stage<SagaTypes> {
  private readonly context: StageContext;
  private readonly tell: Narrator<SagaEvent>;
  private inner: { readonly seed: string; readonly stage: Stage<GameTypes> } | undefined;
  private hasEndedHere = false;

  constructor(context: StageContext, session: Saga) {
    this.context = context;
    this.tell = session.narrator(context.screen.language);
  }

  async open(session: Saga): Promise<void> {
    const { screen, takesMoves } = this.context;
    if (session.view().stage === 'prologue') {
      screen.paragraph('plain', PROLOGUE);
      screen.print('', ...drawRoad(screen, session.setup, session.view()), '');
      screen.paragraph('plain', SAGA_RULES.crossing);
      screen.print(...drawGifts(screen, session.setup), '');
    }
    if (takesMoves && session.outcome === 'unfinished') {
      screen.paragraph('miss', SAGA_RULES.help);
      const runs = (await storedRuns(screen)) ?? [];
      printResults(screen, runs);
      if (runs.some(({ seed }) => seed === session.seed)) screen.paragraph('warning', PLAYED_BEFORE);
    }
    if (session.view().stage === 'prologue') await this.letRead();
    else if (session.outcome === 'unfinished') await this.reopen(session);
  }

  async show(events: readonly SagaEvent[], session: Saga): Promise<void> {
    const part = partAtHand(session)?.part;
    const own = events.filter(isOfPart).map(({ event }) => event);
    if (part && own.length > 0) await this.inner?.stage.show(own, part);
    if (part && part.outcome !== 'unfinished') {
      await this.inner?.stage.close(part);
      this.inner = undefined;
      if (part.id !== 'lifeboat') this.context.screen.print();
      if (this.context.takesMoves) this.context.pace.resume();
    }
    for (const event of events) if (!isOfPart(event)) await this.showOwn(event, session);
  }

  async undone(session: Saga): Promise<void> {
    const part = partAtHand(session)?.part;
    if (part && part.seed === this.inner?.seed) return this.inner.stage.undone(part);
    // All that came by itself before the move, a whole battle even, need not be watched again.
    session.advance();
    this.context.screen.print(this.context.screen.say(MOVE_UNDONE));
    await this.reopen(session);
  }

  async close(session: Saga): Promise<void> {
    const { screen, takesMoves } = this.context;
    if (session.outcome === 'unfinished') return;
    screen.rule(screen.say(ENDINGS[session.outcome]), '═');
    screen.printAll(drawRoad(screen, session.setup, session.view()));
    // Not wrapped, so that it can be copied whole.
    screen.print('', shareLine(session, screen.language), '');
    screen.paragraph('miss', GLORY_RULE);
    if (takesMoves && this.hasEndedHere) printResults(screen, await keepRun(screen, session));
  }

  private async showOwn(event: SagaEvent, session: Saga): Promise<void> {
    const { screen, takesMoves } = this.context;
    const [{ setup }, state] = [session, session.view()];
    for (const { tone, text } of this.tell(event)) {
      if (tone !== 'heading') screen.tell(tone, text);
      else {
        screen.rule(text, '═');
        screen.print(...drawRoad(screen, setup, state), '');
      }
    }
    if (event.type === 'epilogue') this.hasEndedHere = true;
    if (event.type === 'tournament') screen.paragraph('miss', SAGA_RULES.tournament);
    if (event.type === 'verdict') screen.paragraph('miss', SAGA_RULES.lairs);
    if (event.type === 'lair') {
      printLair(screen, setup, state);
      screen.print();
      if (!takesMoves) screen.printAll(drawOffer(screen, state));
    }
    if (event.type === 'crossing' || event.type === 'tournament' || event.type === 'take') {
      screen.print();
      await this.enterPart(session);
    }
    await this.letRead();
  }

  /** Shows where a saga stands that was saved, or taken back to another stage. */
  private async reopen(session: Saga): Promise<void> {
    const { screen } = this.context;
    const [{ setup }, state] = [session, session.view()];
    screen.print('', ...drawRoad(screen, setup, state));
    this.inner = undefined;
    if (state.part?.status.kind === 'over') return;
    if (state.stage === 'crossing') screen.print('', ...drawGifts(screen, setup));
    if (state.stage === 'treasure' || state.stage === 'duel') printLair(screen, setup, state);
    screen.print();
    await this.enterPart(session);
  }

  private async enterPart(session: Saga): Promise<void> {
    const { part, game } = partAtHand(session) ?? {};
    if (!part || !game) return;
    const context = { ...this.context, isIntroduced: true, remarkOn: giftRemarks(this.context.screen, session.setup) };
    this.inner = { seed: part.seed, stage: game.stage(context, part) };
    await this.inner.stage.open(part);
  }

  /** A player goes on with Enter instead. */
  private async letRead(): Promise<void> {
    if (!this.context.takesMoves) await this.context.pace.pause(TIME_TO_READ);
  }
}
