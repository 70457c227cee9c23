import type { Field } from '../../engine/fields.ts';
import { keysOf } from '../../engine/lists.ts';
import { rowNamed, rowsFor, type Tunable, type Tunables } from '../../engine/tunables.ts';
import { DUEL_FIELDS, duelSetup, TACTICS_ONLY } from './settings.ts';
import type { DuelSettings } from './types.ts';

export type Duellist = keyof typeof DUEL_FIELDS;

export function withStat(settings: DuelSettings, side: Duellist, key: string, value: unknown): DuelSettings {
  return { ...settings, [side]: { ...settings[side], [key]: value } };
}

export function duellistTunables(settings: DuelSettings, side: Duellist): Tunable<DuelSettings>[] {
  const setup = duelSetup(settings);
  const { name, ...stats } = setup[side];
  const values: Record<string, number> = stats;
  const fields: Record<string, Field> = DUEL_FIELDS[side];
  return rowsFor(`${side}.`, name, fields, (key) => ({
    value: values[key],
    needsRules: setup.rules !== 'tactics' && TACTICS_ONLY.some((only) => only === key) ? 'tactics' : undefined,
    turn: (old, change) => withStat(old, side, key, change(values[key])),
  }));
}

export function duelTunables(settings: DuelSettings): Tunables<DuelSettings> {
  const all = keysOf(DUEL_FIELDS).flatMap((side) => duellistTunables(settings, side));
  return { all: () => all, at: (typed) => rowNamed(all, typed, ({ path }) => path) };
}
