import * as z from 'zod/mini';
import { TiltyardError } from './errors.ts';
import type { Game, GameTypes } from './game.ts';
import { hashText } from './hash.ts';
import type { Localized } from './language.ts';
import { excerpt } from './names.ts';
import { check } from './schema.ts';

const FORMAT = 1;

/** A whole game. Saving, resuming, replaying, undoing and sharing all play a record. */
export interface GameRecord<T extends GameTypes = GameTypes> {
  readonly format: typeof FORMAT;
  readonly game: T['id'];
  readonly revision: number;
  readonly seed: string;
  readonly setup: T['setup'];
  /** Every accepted move, the computer's too. */
  readonly moves: readonly T['move'][];
  /** How many times the match moved by itself after the last move. */
  readonly steps: number;
  readonly outcome: T['outcome'] | 'unfinished';
  readonly checksum: string;
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Keys are sorted first, so a record that an editor or a database has reformatted is still whole. */
function checksumOf(content: object): string {
  return hashText(JSON.stringify(content, sortKeys))
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

export function sealRecord<T extends GameTypes>(
  game: Game<T>,
  play: Omit<GameRecord<T>, 'format' | 'game' | 'checksum'>,
): GameRecord<T> {
  game.requireRecordable?.(play.setup);
  const content = { format: FORMAT, game: game.id, ...play } as const;
  return { ...structuredClone(content), checksum: checksumOf(content) };
}

export function damagedRecord(cause: Localized): TiltyardError {
  return new TiltyardError('bad-record', {
    ru: `Запись повреждена или изменена: ${cause.ru}`,
    en: `The record is damaged or altered: ${cause.en}`,
  });
}

function newerRecord(what: Localized): TiltyardError {
  return new TiltyardError('too-new', {
    ru: `Запись сделана более новой версией «Ристалища» (${what.ru}). Обновите программу.`,
    en: `The record was made by a newer Tiltyard (${what.en}). Please upgrade.`,
  });
}

export function unknownGame(id: string): TiltyardError {
  return newerRecord({ ru: `игра «${excerpt(id)}»`, en: `the game "${excerpt(id)}"` });
}

// Lazy, since most runs of the command read no record.
const envelopeSchema = z.lazy(() =>
  z.strictObject({
    format: z.literal(FORMAT),
    game: z.string(),
    revision: z.int().check(z.positive()),
    seed: z.string(),
    setup: z.looseObject({}),
    moves: z.array(z.unknown()),
    steps: z.int().check(z.nonnegative()),
    outcome: z.string(),
    checksum: z.string(),
  }),
);

/** Runs one stage of reading. Whatever it trips on, nesting deep enough to overflow the stack included, is damage. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw damagedRecord(
      error instanceof TiltyardError ? error.text : { ru: 'это не целый файл JSON.', en: 'it is not complete JSON.' },
    );
  }
}

/** A record file's text. Windows PowerShell and Notepad may save a copy as UTF-16. */
export function recordText(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

/** A record of any game, from JSON text or parsed data, with its format and checksum checked. */
export function unsealRecord(source: unknown): GameRecord {
  const data: unknown =
    typeof source === 'string' ? orDamaged(() => JSON.parse(source.replace(/^\ufeff/, ''))) : source;
  if (typeof data !== 'object' || data === null || !('format' in data)) {
    throw new TiltyardError('bad-record', {
      ru: 'Это не запись игры: в ней нет поля "format".',
      en: 'This is not a game record: it has no "format" field.',
    });
  }
  if (typeof data.format === 'number' && data.format > FORMAT) {
    throw newerRecord({ ru: `формат ${data.format}`, en: `format ${data.format}` });
  }
  const record = orDamaged(() => check(envelopeSchema, data));
  const { checksum, ...content } = record;
  if (orDamaged(() => checksumOf(content)) !== checksum) {
    throw damagedRecord({ ru: 'контрольная сумма не сходится.', en: 'the checksum does not match.' });
  }
  return record;
}

/** Checks the set-up and the moves too: anyone can compute a checksum, so it proves nothing about them. */
export function recordOf<T extends GameTypes>(game: Game<T>, record: GameRecord): GameRecord<T> {
  if (record.game !== game.id) {
    const other = excerpt(record.game);
    throw new TiltyardError('bad-record', {
      ru: `Это запись другой игры: «${other}», а не «${game.id}».`,
      en: `This is a record of another game: "${other}", not "${game.id}".`,
    });
  }
  if (record.revision > game.revision) {
    throw newerRecord({ ru: `редакция правил ${record.revision}`, en: `rules revision ${record.revision}` });
  }
  return orDamaged(() => ({
    ...record,
    setup: check(game.setupSchema, record.setup, 'bad-record', ['setup']),
    // One by one, to stop at the first fault: a report on each of a million bad moves would not fit in memory.
    moves: record.moves.map((move, index) => check(game.moveSchema, move, 'bad-record', ['moves', index])),
  }));
}
