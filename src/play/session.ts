import * as z from 'zod/mini';
import { TiltyardError } from '../engine/errors.ts';
import {
  frozen,
  type Game,
  type GameTypes,
  HELPS,
  type Help,
  isForkable,
  type Match,
  outcomeIn,
  type Played,
  requireStatus,
  type Status,
} from '../engine/game.ts';
import { LANGUAGES, type Language } from '../engine/language.ts';
import type { Narrator } from '../engine/narration.ts';
import { isSeed, Random, seedOf } from '../engine/random.ts';
import { damagedRecord, type GameRecord, recordOf, sealRecord, unsealRecord } from '../engine/record.ts';
import { check, expecting, oneOf } from '../engine/schema.ts';

/** One move or one step of a game being played again. `session` stands just after it. */
export interface Turn<T extends GameTypes> {
  /** Absent when the match moved by itself. */
  readonly move?: T['move'];
  readonly events: T['event'][];
  readonly session: Session<T>;
}

/** A match and its dice, after some number of moves. */
interface Position<T extends GameTypes> {
  readonly match: Match<T>;
  readonly dice: Random;
  readonly moves: number;
}

/** The most moves that an undo plays again, where the match can fork. */
const MOVES_A_CHECKPOINT = 32;

function forked<T extends GameTypes>({ match, dice, moves }: Position<T>): Position<T> | undefined {
  const copy = dice.copy();
  const fork = match.fork?.(copy);
  return fork && { match: fork, dice: copy, moves };
}

const optionsSchema = z.strictObject({ seed: z.optional(z.unknown()) });

/** A strict schema finds no keys in a promise, so one that was not awaited would play the defaults. */
const settingsSchema = expecting(
  { ru: 'объект, а не Promise', en: 'an object, not a promise' },
  (given) => !(given instanceof Promise),
);

function requireGame(game: unknown): void {
  if (typeof game === 'object' && game !== null && 'start' in game) return;
  throw new TiltyardError('bad-settings', {
    ru: 'Первым аргументом нужна сама игра, например объект dragon из библиотеки.',
    en: "The first argument must be the game itself, such as the library's dragon object.",
  });
}

function impossibleMove(index: number): Error {
  return damagedRecord({ ru: `ход ${index + 1} невозможен.`, en: `move ${index + 1} is not possible.` });
}

/** A game as any screen needs it: a match that remembers its moves, so it can be saved, replayed and undone. */
export class Session<T extends GameTypes> {
  /** The game's id, on which a union of sessions can be narrowed. */
  readonly id: T['id'];
  readonly game: Game<T>;
  /** The rules that it is played by: the game's latest, or those of the record that it was opened from. */
  readonly revision: number;
  readonly seed: string;
  /** Frozen, since views, copies and undo all share it. */
  readonly setup: T['setup'];
  private match: Match<T>;
  private dice: Random;
  private checkpoints: Position<T>[] = [];
  private made: T['move'][] = [];
  /** Whether a caller may be holding `made`, which an undo must then leave whole. */
  private isLent = false;
  /** Indexes of the player's own moves. */
  private ownMoves: number[] = [];
  private steps = 0;

  private constructor(game: Game<T>, origin: Pick<GameRecord<T>, 'revision' | 'seed' | 'setup'>, at?: Position<T>) {
    this.id = game.id;
    this.game = game;
    this.revision = origin.revision;
    this.seed = origin.seed;
    this.setup = frozen(origin.setup);
    this.dice = at?.dice ?? new Random(this.seed, 'play');
    this.match = at?.match ?? this.newMatch();
  }

  /** The seed may come alone or, as in the lab's functions, as `{ seed }`. */
  static start<T extends GameTypes>(
    game: Game<T>,
    settings: T['settings'] = {},
    options?: string | { readonly seed?: string },
  ): Session<T> {
    requireGame(game);
    check(settingsSchema, settings, 'bad-settings', ['settings']);
    const isOptions = options?.constructor === Object && !isSeed(options);
    const seed = seedOf(isOptions ? check(optionsSchema, options).seed : options);
    return new Session(game, { revision: game.revision, seed, setup: game.deal(settings, new Random(seed, 'deal')) });
  }

  /** Plays a record, given as JSON text or as data, and stands where it ends. */
  static resume<T extends GameTypes>(game: Game<T>, source: unknown): Session<T> {
    requireGame(game);
    const record = recordOf(game, unsealRecord(source));
    const session = new Session(game, record).replay(record.moves, record.steps);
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
    return outcomeIn(this.status());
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

  /** The moves that may be played now: none unless someone must choose. A move that holds free text is left out. */
  legalMoves(): T['move'][] {
    if (this.status().kind !== 'choose') return [];
    if (typeof this.match.legalMoves === 'function') return [...this.match.legalMoves()];
    throw new TiltyardError('unsupported', {
      ru: `Игра «${this.id}» не перечисляет свои ходы: у её партии нет метода legalMoves.`,
      en: `The game "${this.id}" does not list its moves: its match has no legalMoves method.`,
    });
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
      const checkpoint = this.made.length % MOVES_A_CHECKPOINT === 0 && this.fork();
      if (checkpoint) this.checkpoints.push(checkpoint);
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
    this.replay(again, 0);
    this.noteHelp('undo');
    return true;
  }

  /** In a game that tells of help, `setup` and the record say from now on that the player has had this. */
  noteHelp(help: Help): void {
    const setup = this.game.withHelp?.(this.setup, check(oneOf(HELPS), help));
    if (setup) Object.assign(this, { setup: frozen(setup) });
  }

  /** The same deal and the same dice, before the first move. */
  restarted(): Session<T> {
    return new Session(this.game, this);
  }

  /** An independent session at the same point. */
  copy(): Session<T> {
    const { made, ownMoves, checkpoints, steps } = this;
    const here = this.fork();
    if (!here) return this.restarted().replay(made, steps);
    const past = { made: [...made], ownMoves: [...ownMoves], checkpoints: [...checkpoints], steps };
    return Object.assign(new Session(this.game, this, here), past);
  }

  /** The game so far, turn by turn, played again on a copy. */
  history(): Generator<Turn<T>> {
    return this.restarted().follow([...this.made], this.steps);
  }

  narrator(language: Language): Narrator<T['event']> {
    return this.game.narrator(this.setup, check(oneOf(LANGUAGES), language), new Random(this.seed, 'quips'));
  }

  record(): GameRecord<T> {
    const { revision, seed, setup, steps, outcome } = this;
    return sealRecord(this.game, { revision, seed, setup, moves: this.made, steps, outcome });
  }

  private newMatch(): Match<T> {
    const { game, setup, dice, revision } = this;
    // A game with one revision may have a third parameter of its own, with a default, from before `start` had one.
    return game.revision > 1 || game.start.length > 2 ? game.start(setup, dice, revision) : game.start(setup, dice);
  }

  private fork(): Position<T> | undefined {
    return isForkable(this.game) ? forked({ match: this.match, dice: this.dice, moves: this.made.length }) : undefined;
  }

  /** Without a position, to the start. */
  private returnTo(position: Position<T> | undefined): void {
    const moves = position?.moves ?? 0;
    this.dice = position?.dice ?? new Random(this.seed, 'play');
    this.match = position?.match ?? this.newMatch();
    if (this.isLent) this.made = this.made.slice(0, moves);
    else this.made.length = moves;
    while ((this.ownMoves.at(-1) ?? -1) >= moves) this.ownMoves.pop();
    this.isLent = false;
    this.steps = 0;
  }

  private replay(moves: readonly T['move'][], steps: number): this {
    for (const _turn of this.follow(moves, steps));
    return this;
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
