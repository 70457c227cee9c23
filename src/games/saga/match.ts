import {
  frozen,
  type GameTypes,
  type Match,
  MOVES_ITSELF,
  over,
  PLAYER_CHOOSES,
  type Played,
  requireStatus,
  type Status,
} from '../../engine/game.ts';
import { isSameData, itemAt, range } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { Part } from './part.ts';
import { afterRest, duelWith, LAIRS, offerOf, withBoon } from './rules.ts';
import type {
  PartEvent,
  PartId,
  SagaEvent,
  SagaMove,
  SagaPart,
  SagaRefusal,
  SagaSetup,
  SagaState,
  SagaTypes,
} from './types.ts';

type Progress = Omit<SagaState, 'part'>;

/** Leads from one game to the next, and hands each move and step to the one that is being played. */
export class SagaMatch implements Match<SagaTypes> {
  private readonly setup: SagaSetup;
  private readonly random: Random;
  private progress: Progress;
  private part: Part | undefined;

  constructor(setup: SagaSetup, random: Random) {
    this.setup = setup;
    this.random = random;
    const nothingYet = { lair: 0, wounds: 0, drunk: 0, saved: null, isChampion: null, taken: [], slain: 0 };
    this.progress = frozen({ stage: 'prologue', hero: { ...setup.hero }, ...nothingYet });
  }

  status(): Status<SagaTypes['outcome']> {
    const { stage, lair, slain } = this.progress;
    if (stage === 'treasure') return PLAYER_CHOOSES;
    const inner = this.part?.match.status();
    if (inner?.kind === 'choose') return inner;
    if (stage !== 'duel' || inner?.kind !== 'over') return MOVES_ITSELF;
    if (slain === lair) return over('lost');
    return slain === LAIRS ? over('won') : MOVES_ITSELF;
  }

  legalMoves(): SagaMove[] {
    const { part, progress } = this;
    if (!part) return range(progress.offer?.length ?? 0).map((treasure) => ({ type: 'treasure', treasure }));
    return (part.match.legalMoves?.() ?? []).map((move) => ({ type: part.origin.game, move }) as SagaMove);
  }

  play(move: SagaMove): Played<SagaTypes> {
    requireStatus(this.status(), 'choose');
    const { part } = this;
    if (move.type !== (part?.origin.game ?? 'treasure')) return { ok: false, refusal: { reason: 'other-stage' } };
    if (move.type === 'treasure') return this.take(move.treasure);
    const played = (part as Part).play(move.move);
    if (played.ok) return { ok: true, events: this.told(move.type, played.events) };
    return { ok: false, refusal: { reason: 'part', game: move.type, refusal: played.refusal } as SagaRefusal };
  }

  step(): SagaEvent[] {
    requireStatus(this.status(), 'auto');
    const { part, setup } = this;
    if (part?.match.status().kind === 'auto') return this.told(part.origin.game, part.step());
    const ended = this.view().part;
    if (!ended) return this.begin('crossing', 'lifeboat', setup.voyage);
    if (ended.game === 'lifeboat') return this.begin('tournament', 'draft', setup.draft);
    if (ended.game === 'draft') return [this.reachLair(0)];
    const { healed, brewed, ...carried } = afterRest(setup.rest, this.progress.hero, ended.state.hero);
    this.change(carried);
    return [{ type: 'rest', healed, brewed }, this.reachLair(this.progress.slain)];
  }

  view(): SagaState {
    return this.part ? { ...this.progress, part: this.part.view() as SagaPart } : this.progress;
  }

  fork(random: Random): SagaMatch | undefined {
    const { progress } = this;
    const part = this.part?.fork();
    return this.part && !part ? undefined : Object.assign(new SagaMatch(this.setup, random), { progress, part });
  }

  private change(changes: Partial<Progress>): void {
    this.progress = frozen({ ...this.progress, ...changes });
  }

  /** One roll seeds a whole game, so how the earlier ones went cannot change its dice. */
  private open(game: PartId, setup: object): void {
    const seed = this.random.below(2 ** 32).toString(36);
    this.part = new Part({ game, revision: this.setup.revisions[game], seed, setup });
  }

  private begin(stage: 'crossing' | 'tournament', game: PartId, setup: object): SagaEvent[] {
    this.change({ stage });
    this.open(game, setup);
    return [{ type: stage }];
  }

  private reachLair(lair: number): SagaEvent {
    const offer = offerOf(itemAt(this.setup.lairs, lair), this.progress.isChampion === true);
    this.part = undefined;
    this.change({ stage: 'treasure', lair, offer });
    return { type: 'lair', lair };
  }

  private take(index: number): Played<SagaTypes> {
    const { offer, ...progress } = this.progress;
    const treasure = offer?.[index];
    if (!treasure) return { ok: false, refusal: { reason: 'no-such-treasure' } };
    const duel = frozen(duelWith(this.setup, progress, treasure));
    this.progress = progress;
    this.change({ stage: 'duel', hero: withBoon(progress.hero, treasure), taken: [...progress.taken, treasure] });
    this.open('dragon', duel);
    return { ok: true, events: [{ type: 'take', treasure, duel }] };
  }

  /** A game's events as the saga's, and then what its ending brings. */
  private told(type: PartId, events: readonly GameTypes['event'][]): SagaEvent[] {
    const told = events.map((event) => ({ type, event }) as PartEvent);
    const part = this.part?.match.status().kind === 'over' ? this.view().part : undefined;
    return part ? [...told, ...this.reap(part)] : told;
  }

  private reap(part: SagaPart): SagaEvent[] {
    const { setup, progress } = this;
    const outcome = part.status.kind === 'over' && part.status.outcome;
    if (part.game === 'lifeboat') {
      const { crew } = setup.voyage;
      const isAboard = (index: number): boolean =>
        part.state.seats.some((seat) => isSameData(seat?.name, itemAt(crew, index).name));
      const saved = range(crew.length).filter(isAboard);
      const gifts = saved.map((index) => itemAt(setup.gifts, index));
      this.change({ saved: [...saved], hero: gifts.reduce(withBoon, progress.hero) });
      return [{ type: 'gifts', saved }];
    }
    if (part.game === 'draft') {
      const isChampion = outcome === 'player';
      this.change({ isChampion });
      return [{ type: 'verdict', isChampion }];
    }
    const slain = progress.slain + Number(outcome === 'hero');
    this.change({ slain });
    return this.status().kind === 'over' ? [{ type: 'epilogue', slain }] : [];
  }
}
