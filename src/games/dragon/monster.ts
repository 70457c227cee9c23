// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import * as z from 'zod/mini';
import { TiltyardError } from '../../engine/errors.ts';
import { chanceField, type Field, statField } from '../../engine/fields.ts';
import { formatPercent } from '../../engine/format.ts';
import { fold, type Localized, localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { sum, withoutGaps } from '../../engine/lists.ts';
import { type Name, nameIn, spellings } from '../../engine/names.ts';
import { expecting, listOf, nameSchema, numberIn, type Schema, textSchema } from '../../engine/schema.ts';
import { nearest } from '../../engine/suggest.ts';
import type { DragonStats, Monster, MonsterMove, MonsterPhase } from './types.ts';

// What a monster's own moves and phases may be.

export const MONSTER_LIMITS = { moves: 50, phases: 20, textLength: 200 } as const;

export const MOVE_FIELDS = {
  chance: chanceField({ ru: 'шанс', en: 'chance' }),
  damage: statField({ ru: 'урон', en: 'damage' }),
  guard: statField({ ru: 'прибавка к защите', en: 'guard' }, -LIMITS.stat),
};

export const BELOW_FIELD: Field = {
  ...chanceField({ ru: 'порог здоровья', en: 'begins below' }),
  noun: { ru: 'доля здоровья', en: 'a share of life' },
};

/** The numbers that the exercise's three moves are made of. */
export const REPLACED_BY_MOVES = ['str', 'weapon', 'sleep', 'fireball'] as const;

export function isReplaced(key: string): boolean {
  return REPLACED_BY_MOVES.some((replaced) => replaced === key);
}

export const TEXT_ALLOWED: Localized = {
  ru: `текст длиной от 1 до ${MONSTER_LIMITS.textLength} знаков`,
  en: `a text of 1 to ${MONSTER_LIMITS.textLength} characters`,
};

/** A record is JSON, which has no undefined. */
function gapless<T extends object>(schema: Schema<T>): Schema<T> {
  return z.pipe(schema, z.transform(withoutGaps<T>));
}

function shapeOfMonster(): { moves: Schema<MonsterMove[]>; phases: Schema<MonsterPhase[]> } {
  const text = z.optional(textSchema(TEXT_ALLOWED, MONSTER_LIMITS.textLength));
  const isSwitch = (value: unknown): boolean => typeof value === 'boolean';
  const move = z.strictObject({
    name: nameSchema,
    chance: z.optional(numberIn(MOVE_FIELDS.chance)),
    damage: z.optional(numberIn(MOVE_FIELDS.damage)),
    fire: z.optional(expecting<boolean>({ ru: 'true или false', en: 'true or false' }, isSwitch)),
    guard: z.optional(numberIn(MOVE_FIELDS.guard)),
    then: z.optional(nameSchema),
    text,
  });
  const moves = listOf(gapless<MonsterMove>(move), 1, MONSTER_LIMITS.moves);
  const phase = z.strictObject({ below: numberIn(BELOW_FIELD), moves, text });
  return { moves, phases: listOf(gapless<MonsterPhase>(phase), 0, MONSTER_LIMITS.phases) };
}

/** Made when first needed, since most duels go without it. A bare `lazy` would be made to see if it may be absent. */
function optionalLater<T>(make: () => Schema<T>): z.ZodMiniOptional<Schema<T>> {
  return z.optional(z.pipe(z.unknown(), z.lazy(make)));
}

export const MONSTER_SHAPE = {
  moves: optionalLater(() => shapeOfMonster().moves),
  phases: optionalLater(() => shapeOfMonster().phases),
};

function listsWith(key: string, list: unknown): boolean {
  return Array.isArray(list) && list.some((item) => key in Object(item));
}

/** A set-up that a program made may keep things of its own under these keys, and they are passed over. */
export function monsterOf({ moves, phases }: Monster): Monster {
  return {
    moves: listsWith('chance', moves) ? moves : undefined,
    phases: listsWith('below', phases) ? phases : undefined,
  };
}

export function hasOwnMoves({ moves, phases }: Monster): boolean {
  return Boolean(moves ?? phases?.length);
}

/** The first list's moves, and then each phase's. */
export function allMoves({ moves = [], phases = [] }: Monster): MonsterMove[] {
  return [...moves, ...phases.flatMap((phase) => phase.moves)];
}

/** Finds moves by any spelling of their names. Of namesakes, it finds the first. */
export function moveFinder<Move extends { readonly name?: Name | undefined }>(
  moves: readonly Move[],
): (name: Name) => Move | undefined {
  const known = new Map<Name, Move>();
  for (const move of moves.toReversed()) {
    // A duel asks in every round, and by the very name, which spares it the folding.
    if (move.name) for (const key of [move.name, ...spellings(move.name)]) known.set(key, move);
  }
  return (name) => known.get(name) ?? known.get(fold(nameIn(name, 'ru')));
}

export function moveNamed(moves: readonly MonsterMove[], name: Name): MonsterMove | undefined {
  const typed = fold(nameIn(name, 'ru'));
  return moves.find((move) => spellings(move.name).includes(typed));
}

/** The moves that are drawn from some lists, and those that they lead to. */
export function movesReached(monster: Monster, lists: readonly (readonly MonsterMove[])[]): Set<MonsterMove> {
  const find = moveFinder(allMoves(monster));
  const reached = new Set(lists.flat().filter(({ chance }) => chance));
  for (const { then } of reached) {
    const next = then && find(then);
    if (next) reached.add(next);
  }
  return reached;
}

export interface MonsterFault {
  /** Where it is within the dragon, such as `['phases', 0, 'moves', 1, 'then']`. */
  readonly path: readonly (string | number)[];
  /** It follows the place, so it begins with a small letter. */
  readonly text: Localized;
}

/** Three thirds written to six decimals come to 100%. */
const SUM_TOLERANCE = 2e-6;

function quoted(name: Name): Localized {
  return { ru: `«${nameIn(name, 'ru')}»`, en: `"${nameIn(name, 'en')}"` };
}

function sumFault(moves: readonly MonsterMove[]): Localized | undefined {
  const total = sum(moves.map(({ chance = 0 }) => chance));
  if (Math.abs(total - 1) <= SUM_TOLERANCE) return undefined;
  const shown = localized((language) => formatPercent(total, language, 4));
  return {
    ru: `шансы ходов в списке дают в сумме ${shown.ru}, а должны давать 100%.`,
    en: `the chances of this list's moves come to ${shown.en}, and must come to 100%.`,
  };
}

function belowFault({ below }: MonsterPhase, earlier: readonly MonsterPhase[]): Localized | undefined {
  if (below === 0) return { ru: 'фаза с порогом 0% никогда не наступит.', en: 'a phase below 0% can never happen.' };
  if (below === 1) {
    return {
      ru: 'фаза с порогом 100% начнётся сразу, и до первых ходов дело не дойдёт. Задайте порог меньше.',
      en: 'a phase below 100% begins at once, so the first moves can never happen. Give a lower share.',
    };
  }
  if (earlier.every((phase) => phase.below !== below)) return undefined;
  return {
    ru: 'у другой фазы тот же порог, и эта никогда не наступит.',
    en: 'another phase begins at the same share, so this one can never happen.',
  };
}

function thenFault(then: Name, all: readonly MonsterMove[]): Localized {
  const guess = nearest(
    nameIn(then, 'ru'),
    all.flatMap(({ name }) => [nameIn(name, 'ru'), nameIn(name, 'en')]),
  );
  return {
    ru: `хода ${quoted(then).ru} нет.${guess ? ` Может быть, ${guess}?` : ''}`,
    en: `there is no move ${quoted(then).en}.${guess ? ` Did you mean ${guess}?` : ''}`,
  };
}

export const REPLACED_FAULT: Localized = {
  ru: 'у дракона свои ходы (moves), и это число ни на что не влияет. Урон и шанс задаются у каждого хода.',
  en: 'the dragon has its own moves, so this number has no effect. Each move has its own damage and chance.',
};

/** What is wrong between the parts of a dragon, each of which fits by itself. */
export function monsterFaults(dragon: Partial<DragonStats>): MonsterFault[] {
  const faults: MonsterFault[] = [];
  const add = (path: MonsterFault['path'], text: Localized | undefined): void => {
    if (text) faults.push({ path, text });
  };
  const { moves, phases = [] } = dragon;
  const lists = [
    ...(moves ? [{ at: ['moves'], moves }] : []),
    ...phases.map((phase, index) => ({ at: ['phases', index, 'moves'], moves: phase.moves })),
  ];
  const all = allMoves(dragon);
  const find = moveFinder(all);
  const placed = lists.flatMap(({ at, moves }) => moves.map((move, index) => ({ at: [...at, index], move })));

  for (const key of REPLACED_BY_MOVES) if (moves && dragon[key]) add([key], REPLACED_FAULT);
  for (const [index, phase] of phases.entries())
    add(['phases', index, 'below'], belowFault(phase, phases.slice(0, index)));
  const before = faults.length;
  for (const list of lists) add(list.at, sumFault(list.moves));
  const taken = new Set<string>();
  for (const { at, move } of placed) {
    if (spellings(move.name).some((spelling) => taken.has(spelling))) {
      add([...at, 'name'], {
        ru: `ход ${quoted(move.name).ru} уже есть. Названия ходов не повторяются, даже в разных фазах.`,
        en: `there is already a move ${quoted(move.name).en}. Each needs its own name, in other phases too.`,
      });
    }
    for (const spelling of spellings(move.name)) taken.add(spelling);
    if (move.then && !find(move.then)) add([...at, 'then'], thenFault(move.then, all));
  }
  // A misspelt `then` or a forgotten chance is the cause, and the move that it strands is only the effect.
  if (faults.length > before) return faults;

  const reached = movesReached(dragon, [all]);
  for (const { at, move } of placed.filter((entry) => !reached.has(entry.move))) {
    add(at, {
      ru: `ход ${quoted(move.name).ru} никогда не случится: у него нет шанса (chance), и ни один возможный ход не ведёт к нему (then).`,
      en: `the move ${quoted(move.name).en} can never happen: it has no chance, and no possible move leads to it with then.`,
    });
  }
  return faults;
}

export function requireAgreement(dragon: Partial<DragonStats>): void {
  const faults = monsterFaults(dragon).map(({ path, text }) =>
    localized((language) => `dragon.${path.join('.')}: ${text[language]}`),
  );
  if (faults.length > 0) throw new TiltyardError('bad-settings', faults);
}
