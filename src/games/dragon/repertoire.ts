import { TiltyardError } from '../../engine/errors.ts';
import { itemAt } from '../../engine/lists.ts';
import { answersTo, excerpt, type Name, nameIn } from '../../engine/names.ts';
import { type DragonMove, ownMove, type Threat, tellingStrikes, threatOf, toUnits, usualMoves } from './rules.ts';
import type { DuelSetup, DuelState, Intent } from './types.ts';

// Which move the dragon makes when: the exercise's dragon is a monster with one phase and no `then`.

/** A dragon's move, made ready against this hero. */
export interface Reply extends Threat {
  readonly intent: Intent;
  readonly name: Name | undefined;
  readonly text: Name | undefined;
  readonly guard: number;
  next: Reply | undefined;
}

export interface Draw {
  readonly reply: Reply;
  readonly chance: number;
}

export interface Phase {
  /** 0 for the moves that the dragon begins with. */
  readonly number: number;
  readonly below: number;
  /** The most life, in units, at which it may be drawn from. */
  readonly top: number;
  /** With the moves that only ever follow another. */
  readonly listed: readonly Draw[];
  readonly draws: readonly Draw[];
}

/** All that the dragon's next move depends on. Equal situations are one object. */
export interface Situation {
  readonly phase: Phase;
  readonly due: Reply | undefined;
  /** What the dragon may do in this round. */
  readonly draws: readonly Draw[];
  /** Neither side can ever hurt the other from here. */
  readonly isStalemate: boolean;
}

/** Keeps 29% of 100 from falling just short of 29. */
const FLOAT_DUST = 1e-6;

export class Repertoire {
  /** Every move that can happen. */
  readonly replies: readonly Reply[];
  /** The lowest first. */
  readonly phases: readonly Phase[];
  readonly heroCanHurt: boolean;
  readonly dragonCanHurt: boolean;
  private readonly setup: DuelSetup;
  private readonly situations = new Map<Phase, Map<Reply | undefined, Situation>>();

  constructor(setup: DuelSetup) {
    const { dragon } = setup;
    const lists = [
      { below: 1, moves: dragon.moves?.map(ownMove) ?? usualMoves(dragon).filter(({ chance }) => chance) },
      ...(dragon.phases ?? []).map(({ below, moves }) => ({ below, moves: moves.map(ownMove) })),
    ];
    const ready = new Map<DragonMove, Reply>();
    const phases = lists.map(({ below, moves }, number) => {
      const draws = moves.map((move) => {
        const { intent, name, text, guard = 0, chance = 0 } = move;
        const reply = { intent, name, text, guard, next: undefined, ...threatOf(setup, move) };
        ready.set(move, reply);
        return { reply, chance };
      });
      const top = number === 0 ? Infinity : Math.floor(below * toUnits(dragon.hp) + FLOAT_DUST);
      return { number, below, top, listed: draws, draws: draws.filter(({ chance }) => chance > 0) };
    });
    this.setup = setup;
    this.phases = phases.sort((a, b) => a.below - b.below);
    this.replies = [...ready.values()];
    for (const [{ then }, reply] of ready) if (then) reply.next = this.named(then);
    this.heroCanHurt = this.replies.some((reply) => this.isOpen(reply));
    this.dragonCanHurt = this.replies.some(({ damage }) => damage > 0);
  }

  named(name: Name): Reply {
    const typed = nameIn(name, 'ru');
    const found = this.replies.find((reply) => reply.name && answersTo(reply.name, typed));
    if (found) return found;
    throw new TiltyardError('bad-settings', {
      ru: `У дракона нет хода «${excerpt(typed)}».`,
      en: `The dragon has no move "${excerpt(nameIn(name, 'en'))}".`,
    });
  }

  /** The move that a state or an event tells of, if it tells of any. */
  told({ intent, move }: Pick<DuelState['dragon'], 'intent' | 'move'>): Reply | undefined {
    return move ? this.named(move) : this.replies.find((reply) => !reply.name && reply.intent === intent);
  }

  phaseAt(dragonLife: number): Phase {
    return this.phases.find(({ top }) => dragonLife <= top) ?? itemAt(this.phases, this.phases.length - 1);
  }

  situationOf({ dragonLife, due }: { readonly dragonLife: number; readonly due: Reply | undefined }): Situation {
    return this.situationIn(this.phaseAt(dragonLife), due);
  }

  situationIn(phase: Phase, due: Reply | undefined): Situation {
    const ofPhase = this.situations.get(phase) ?? new Map<Reply | undefined, Situation>();
    const known = ofPhase.get(due);
    if (known) return known;

    const drawsFor = (bound: Reply | undefined): readonly Draw[] =>
      bound ? [{ reply: bound, chance: 1 }] : phase.draws;
    const ahead = new Set([due]);
    let isStalemate = true;
    for (const bound of ahead) {
      for (const { reply } of drawsFor(bound)) {
        isStalemate &&= reply.damage === 0 && !this.isOpen(reply);
        if (isStalemate) ahead.add(reply.next);
      }
    }
    const situation = { phase, due, draws: drawsFor(due), isStalemate };
    this.situations.set(phase, ofPhase.set(due, situation));
    return situation;
  }

  private isOpen({ guard }: Reply): boolean {
    return tellingStrikes(this.setup, guard).length > 0;
  }
}

const made = new WeakMap<DuelSetup, Repertoire>();

/** One for each set-up, so that its moves can be told apart as objects. */
export function repertoireOf(setup: DuelSetup): Repertoire {
  const repertoire = made.get(setup) ?? new Repertoire(setup);
  made.set(setup, repertoire);
  return repertoire;
}
