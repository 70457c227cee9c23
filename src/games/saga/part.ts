import type { Game, GameTypes, Match, Played } from '../../engine/game.ts';
import { Random } from '../../engine/random.ts';
import { draft } from '../draft/game.ts';
import { dragon } from '../dragon/game.ts';
import { lifeboat } from '../lifeboat/game.ts';
import type { PartId, PartOf, PartTypes } from './types.ts';

export const PART_GAMES: { readonly [Id in PartId]: Game<PartTypes[Id]> } = { lifeboat, draft, dragon };

/** For what needs only the contract. */
export function partGame(id: PartId): Game<GameTypes> {
  return PART_GAMES[id] as Game<GameTypes>;
}

type Origin = Pick<PartOf<GameTypes>, 'revision' | 'seed' | 'setup'> & { readonly game: PartId };

/** A game within the saga. It rolls the dice of its own seed, so it is move for move the game that stands alone. */
export class Part {
  readonly origin: Origin;
  readonly match: Match<GameTypes>;
  private readonly dice: Random;
  private moves = 0;
  private steps = 0;

  constructor(origin: Origin, dice = new Random(origin.seed, 'play'), match?: Match<GameTypes>) {
    this.origin = origin;
    this.dice = dice;
    this.match = match ?? partGame(origin.game).start(origin.setup, dice, origin.revision);
  }

  play(move: unknown): Played<GameTypes> {
    const played = this.match.play(move);
    if (played.ok) [this.moves, this.steps] = [this.moves + 1, 0];
    return played;
  }

  step(): GameTypes['event'][] {
    this.steps += 1;
    return this.match.step();
  }

  view(): PartOf<GameTypes> {
    const { origin, match, moves, steps } = this;
    return { ...origin, status: match.status(), state: match.view(), moves, steps };
  }

  fork(): Part | undefined {
    const { origin, moves, steps } = this;
    const dice = this.dice.copy();
    const match = this.match.fork?.(dice);
    return match && Object.assign(new Part(origin, dice, match), { moves, steps });
  }
}
