import { frozen } from '../engine/frozen.ts';
import { type Game, type GameTypes, type Match, type Played, requireStatus, type Status } from '../engine/game.ts';
import type { Language } from '../engine/language.ts';
import type { Narrator } from '../engine/narration.ts';
import { newSeed, Random } from '../engine/random.ts';
import { damagedRecord, type GameRecord, recordOf, sealRecord, unsealRecord } from '../engine/record.ts';
import { check } from '../engine/schema.ts';

/** One move or one step of a game being played again. `session` stands just after it. */
export interface Turn<T extends GameTypes> {
  /** Absent when the match moved by itself. */
  readonly move?: T['move'];
  readonly events: T['event'][];
  readonly session: Session<T>;
}

/** A match and its dice, just after some number of moves. */
interface Position<T extends GameTypes> {
  readonly match: Match<T>;
  readonly dice: Random;
  readonly moves: number;
}

/** The most moves that an undo plays again, where the match can fork. */
const MOVES_A_CHECKPOINT = 32;

function forked<T extends GameTypes>({ match, dice, moves }: Position<T>): Position<T> | undefined {
  const copy = dice.copy();
  return match.fork && { match: match.fork(copy), dice: copy, moves };
}

function impossibleMove(index: number): Error {
  return damagedRecord({ ru: `ход ${index + 1} невозможен.`, en: `move ${index + 1} is not possible.` });
}

/** A game as any screen needs it: a match that remembers its moves, so it can be saved, replayed and undone. */
export class Session<T extends GameTypes> {
  /** The game's id, on which a union of sessions can be narrowed. */
  readonly id: T['id'];
  readonly game: Game<T>;
  readonly seed: string;
  /** Frozen, since views, copies and undo all share it. */
  readonly setup: T['setup'];
  private match: Match<T>;
  private dice: Random;
  private readonly checkpoints: Position<T>[] = [];
  private made: T['move'][] = [];
  /** Whether a caller may be holding `made`, which an undo must then leave whole. */
  private isLent = false;
  /** Indexes of the player's own moves. */
  private readonly ownMoves: number[] = [];
  private steps = 0;

  private constructor(game: Game<T>, setup: T['setup'], seed: string) {
    this.id = game.id;
    this.game = game;
    this.seed = seed;
    this.setup = frozen(setup);
    this.dice = new Random(seed, 'play');
    this.match = game.start(setup, this.dice);
  }

  static start<T extends GameTypes>(game: Game<T>, settings: T['settings'] = {}, seed = newSeed()): Session<T> {
    const text = String(seed);
    return new Session(game, game.deal(settings, new Random(text, 'deal')), text);
  }

  /** Plays a record, given as JSON text or as data, and stands where it ends. */
  static resume<T extends GameTypes>(game: Game<T>, source: unknown): Session<T> {
    const record = recordOf(game, unsealRecord(source));
    const session = new Session(game, record.setup, record.seed).replayed(record.moves, record.steps);
    if (session.outcome !== record.outcome) {
      throw damagedRecord({ ru: 'ходы приводят к другому исходу.', en: 'its moves lead to another outcome.' });
    }
    return session;
  }

  /** The session's own list, since screens look at it on every turn of a long duel. Copy it before changing it. */
  get moves(): readonly T['move'][] {
    this.isLent = true;
    return this.made;
  }

  get outcome(): T['outcome'] | 'unfinished' {
    const status = this.status();
    return status.kind === 'over' ? status.outcome : 'unfinished';
  }

  get canUndo(): boolean {
    return this.ownMoves.length > 0;
  }

  status(): Status<T['outcome']> {
    return this.match.status();
  }

  view(): T['state'] {
    return this.match.view();
  }

  play(given: T['move']): Played<T> {
    const status = this.status();
    requireStatus(status, 'choose');
    const move = frozen(check(this.game.moveSchema, given));
    const played = this.match.play(move);
    if (played.ok) {
      if (status.kind === 'choose' && status.by === 'player') this.ownMoves.push(this.made.length);
      this.made.push(move);
      this.steps = 0;
      if (this.made.length % MOVES_A_CHECKPOINT === 0) this.keepCheckpoint();
    }
    return played;
  }

  step(): T['event'][] {
    const events = this.match.step();
    this.steps += 1;
    return events;
  }

  /** Steps until someone must choose or the game is over. */
  advance(): T['event'][] {
    const events: T['event'][] = [];
    while (this.status().kind === 'auto') events.push(...this.step());
    return events;
  }

  /**
   * Takes back the player's last move and all that followed it, or returns false when there is none.
   * What the match did by itself before that move is taken back too: `step` or `advance` shows it again, unchanged.
   */
  undo(): boolean {
    const last = this.ownMoves.at(-1);
    if (last === undefined) return false;
    while ((this.checkpoints.at(-1)?.moves ?? 0) > last) this.checkpoints.pop();
    const checkpoint = this.checkpoints.at(-1);
    const again = this.made.slice(checkpoint?.moves, last);
    this.returnTo(checkpoint && forked(checkpoint));
    for (const _turn of this.follow(again, 0));
    return true;
  }

  /** The same deal and the same dice, before the first move. */
  restarted(): Session<T> {
    return new Session(this.game, this.setup, this.seed);
  }

  /** An independent session at the same point. */
  copy(): Session<T> {
    return this.replayed(this.made, this.steps);
  }

  /** The game so far, turn by turn, played again on a copy. */
  history(): Generator<Turn<T>> {
    return this.restarted().follow([...this.made], this.steps);
  }

  narrator(language: Language): Narrator<T['event']> {
    return this.game.narrator(this.setup, language, new Random(this.seed, 'quips'));
  }

  record(): GameRecord<T> {
    const { seed, setup, steps, outcome } = this;
    return sealRecord(this.game, { seed, setup, moves: this.made, steps, outcome });
  }

  private keepCheckpoint(): void {
    const checkpoint = forked({ match: this.match, dice: this.dice, moves: this.made.length });
    if (checkpoint) this.checkpoints.push(checkpoint);
  }

  /** Without a position, to the start. */
  private returnTo(position: Position<T> | undefined): void {
    const moves = position?.moves ?? 0;
    this.dice = position?.dice ?? new Random(this.seed, 'play');
    this.match = position?.match ?? this.game.start(this.setup, this.dice);
    if (this.isLent) this.made = this.made.slice(0, moves);
    else this.made.length = moves;
    while ((this.ownMoves.at(-1) ?? -1) >= moves) this.ownMoves.pop();
    this.isLent = false;
    this.steps = 0;
  }

  private replayed(moves: readonly T['move'][], steps: number): Session<T> {
    const session = this.restarted();
    for (const _turn of session.follow(moves, steps));
    return session;
  }

  private *follow(moves: readonly T['move'][], steps: number): Generator<Turn<T>> {
    for (const [index, move] of moves.entries()) {
      while (this.status().kind === 'auto') yield { events: this.step(), session: this };
      const played = this.status().kind === 'choose' ? this.play(move) : undefined;
      if (!played?.ok) throw impossibleMove(index);
      yield { move, events: played.events, session: this };
    }
    for (let step = 0; step < steps; step++) {
      if (this.status().kind !== 'auto') throw impossibleMove(moves.length);
      yield { events: this.step(), session: this };
    }
  }
}
