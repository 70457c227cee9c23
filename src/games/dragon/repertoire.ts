import { TiltyardError } from '../../engine/errors.ts';
import { itemAt } from '../../engine/lists.ts';
import { excerpt, type Name, nameIn } from '../../engine/names.ts';
import { monsterOf, moveFinder } from './monster.ts';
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

function drawsIn(phase: Phase, due: Reply | undefined): readonly Draw[] {
  return due ? [{ reply: due, chance: 1 }] : phase.draws;
}

export class Repertoire {
  /** Every move that can happen. */
  readonly replies: Reply[] = [];
  /** The lowest first. */
  readonly phases: readonly Phase[];
  private readonly setup: DuelSetup;
  /** The exercise's moves have no names. */
  private readonly find: ((name: Name) => Reply | undefined) | undefined;
  /** By the phase's number, and the move that is due. */
  private readonly situations: Map<Reply | undefined, Situation>[] = [];

  constructor(setup: DuelSetup) {
    const { dragon } = setup;
    const { moves, phases = [] } = monsterOf(dragon);
    const links: [Reply, Name][] = [];
    const drawOf = (move: DragonMove): Draw => {
      const { intent, name, text, guard = 0, chance = 0, then } = move;
      const { damage, shieldedDamage, wear } = threatOf(setup, move);
      const reply = { intent, name, text, guard, damage, shieldedDamage, wear, next: undefined };
      this.replies.push(reply);
      if (then) links.push([reply, then]);
      return { reply, chance };
    };
    const phaseOf = (number: number, below: number, list: readonly DragonMove[]): Phase => {
      const listed = list.map(drawOf);
      const top = number === 0 ? Infinity : Math.floor(below * toUnits(dragon.hp) + FLOAT_DUST);
      return { number, below, top, listed, draws: listed.filter(({ chance }) => chance > 0) };
    };
    const first = phaseOf(0, 1, moves?.map(ownMove) ?? usualMoves(dragon).filter(({ chance }) => chance));
    const later = phases.map((phase, index) => phaseOf(index + 1, phase.below, phase.moves.map(ownMove)));
    this.setup = setup;
    this.phases = [...later.sort((a, b) => a.below - b.below), first];
    this.find = moves || later.length > 0 ? moveFinder(this.replies) : undefined;
    for (const [reply, then] of links) reply.next = this.named(then);
  }

  get heroCanHurt(): boolean {
    return this.replies.some((reply) => this.isOpen(reply));
  }

  get dragonCanHurt(): boolean {
    return this.replies.some(({ damage }) => damage > 0);
  }

  named(name: Name): Reply {
    const found = this.find?.(name);
    if (found) return found;
    throw new TiltyardError('bad-settings', {
      ru: `У дракона нет хода «${excerpt(nameIn(name, 'ru'))}».`,
      en: `The dragon has no move "${excerpt(nameIn(name, 'en'))}".`,
    });
  }

  /** The move that a state or an event tells of, if it tells of any. */
  told({ intent, move }: Pick<DuelState['dragon'], 'intent' | 'move'>): Reply | undefined {
    if (move && this.find) return this.named(move);
    return intent && this.replies.find((reply) => !reply.name && reply.intent === intent);
  }

  phaseAt(dragonLife: number): Phase {
    for (const phase of this.phases) if (dragonLife <= phase.top) return phase;
    return itemAt(this.phases, this.phases.length - 1);
  }

  situationOf({ dragonLife, due }: { readonly dragonLife: number; readonly due: Reply | undefined }): Situation {
    return this.situationIn(this.phaseAt(dragonLife), due);
  }

  situationIn(phase: Phase, due: Reply | undefined): Situation {
    const known = this.situations[phase.number]?.get(due);
    if (known) return known;
    const situation = { phase, due, draws: drawsIn(phase, due), isStalemate: this.isStalemate(phase, due) };
    this.situations[phase.number] = (this.situations[phase.number] ?? new Map()).set(due, situation);
    return situation;
  }

  private isStalemate(phase: Phase, due: Reply | undefined): boolean {
    const ahead = new Set<Reply | undefined>().add(due);
    for (const bound of ahead) {
      const draws = drawsIn(phase, bound);
      if (draws.some(({ reply }) => reply.damage > 0) || draws.some(({ reply }) => this.isOpen(reply))) return false;
      for (const { reply } of draws) ahead.add(reply.next);
    }
    return true;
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
