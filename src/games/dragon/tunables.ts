import { TiltyardError } from '../../engine/errors.ts';
import type { Field } from '../../engine/fields.ts';
import { fold, LANGUAGES, type Language, localized } from '../../engine/language.ts';
import { itemAt, keysOf } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { Roll, rowNamed, rowsFor, type Setting, type Tunable, type Tunables } from '../../engine/tunables.ts';
import {
  allMoves,
  BELOW_FIELD,
  isReplaced,
  MOVE_FIELDS,
  moveNamed,
  REPLACED_BY_MOVES,
  REPLACED_FAULT,
} from './monster.ts';
import { mapLists, withChances, withMonster, withoutIdle } from './monster-edits.ts';
import { DUEL_FIELDS, duelSetup, TACTICS_ONLY } from './settings.ts';
import type { DuelSettings, Monster, MonsterMove } from './types.ts';

export type Duellist = keyof typeof DUEL_FIELDS;
type Row = Tunable<DuelSettings>;

export function withStat(settings: DuelSettings, side: Duellist, key: string, value: unknown): DuelSettings {
  return { ...settings, [side]: { ...settings[side], [key]: value } };
}

/** A side's own numbers, without those that a monster's moves replace. */
export function duellistTunables(settings: DuelSettings, side: Duellist): Row[] {
  const setup = duelSetup(settings);
  const values: Record<string, unknown> = { ...setup[side] };
  const fields: Record<string, Field> = DUEL_FIELDS[side];
  const rows = rowsFor(`${side}.`, setup[side].name, fields, (key): Pick<Row, 'value' | 'needsRules' | 'turn'> => {
    const value = Number(values[key]);
    return {
      value,
      needsRules: setup.rules !== 'tactics' && TACTICS_ONLY.some((only) => only === key) ? 'tactics' : undefined,
      turn: (old, change) => withStat(old, side, key, change(value)),
    };
  });
  return side === 'dragon' && setup.dragon.moves ? rows.filter(({ key }) => !isReplaced(key)) : rows;
}

function edited(old: DuelSettings, edit: (monster: Monster) => Monster): DuelSettings {
  return withMonster(old, withoutIdle(edit(duelSetup(old).dragon)));
}

/** Moves are numbered through all the lists. */
export function moveRoll(monster: Monster): Roll {
  return new Roll(allMoves(monster), { ru: 'У дракона нет хода', en: 'The dragon has no move' });
}

/** A built-in name has two spellings, and the paths take that of `language`. */
function moveTunables(monster: Monster, index: number, language: Language = 'ru'): Row[] {
  const move = itemAt(allMoves(monster), index);
  const who = nameIn(move.name, language);
  const rows = rowsFor(`dragon.moves.${who}.`, move.name, MOVE_FIELDS, (key): Pick<Row, 'value' | 'turn'> => {
    const value = move[key] ?? 0;
    const withValue = (moves: readonly MonsterMove[], next: number): readonly MonsterMove[] => {
      const own = moveNamed(moves, move.name);
      if (!own || next === (own[key] ?? 0)) return moves;
      const at = moves.indexOf(own);
      return key === 'chance' ? withChances(moves, new Map([[at, next]])) : moves.with(at, { ...own, [key]: next });
    };
    return {
      value,
      turn: (old, change) => edited(old, (now) => mapLists(now, (moves) => withValue(moves, change(value) ?? 0))),
    };
  });
  const lists = [monster.moves, ...(monster.phases ?? []).map(({ moves }) => moves)];
  const isAlone = lists.some((moves) => moves?.length === 1 && moves[0] === move);
  return rows.filter(({ key }) => key !== 'chance' || !isAlone);
}

/** A row's path, with a built-in move's name in this language. */
export function pathIn({ path, owner, key }: Setting, language: Language): string {
  return owner && path.startsWith('dragon.moves.') ? `dragon.moves.${nameIn(owner, language)}.${key}` : path;
}

function phaseTunables({ phases = [] }: Monster): Row[] {
  return phases.flatMap(({ below }, index) => {
    const owner = { ru: `Фаза ${index + 1}`, en: `Phase ${index + 1}` };
    return rowsFor(`dragon.phases.${index + 1}.`, owner, { below: BELOW_FIELD }, (): Pick<Row, 'value' | 'turn'> => {
      const moved = ({ moves, phases: now = [] }: Monster, next: number): Monster => ({
        moves,
        phases: now.with(index, { ...itemAt(now, index), below: next }),
      });
      return { value: below, turn: (old, change) => edited(old, (now) => moved(now, change(below) ?? below)) };
    });
  });
}

export function duelTunables(settings: DuelSettings): Tunables<DuelSettings> {
  const { dragon } = duelSetup(settings);
  const stats = keysOf(DUEL_FIELDS).flatMap((side) => duellistTunables(settings, side));
  const all = (): Row[] => [
    ...stats,
    ...allMoves(dragon).flatMap((_, index) => moveTunables(dragon, index)),
    ...phaseTunables(dragon),
  ];
  return {
    all,
    at(typed) {
      const [, who, key = ''] = /^dragon\.moves\.(.+)\.([^.]+)$/i.exec(typed) ?? [];
      if (who !== undefined) {
        const index = moveRoll(dragon).indexOf(who);
        const language = LANGUAGES.find((one) => fold(nameIn(itemAt(allMoves(dragon), index).name, one)) === fold(who));
        return rowNamed(moveTunables(dragon, index, language), key, (row) => row.key);
      }
      if (dragon.moves && REPLACED_BY_MOVES.some((replaced) => fold(typed) === `dragon.${replaced}`)) {
        const text = localized((language) => `${typed}: ${REPLACED_FAULT[language]}`);
        throw new TiltyardError('bad-settings', text);
      }
      return rowNamed(all(), typed, ({ path }) => path);
    },
  };
}
