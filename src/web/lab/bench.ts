import { fold, type Localized } from '../../engine/language.ts';
import { spellings } from '../../engine/names.ts';
import type { Setting, Tunable } from '../../engine/tunables.ts';
import type { ArenaSettings, FighterSettings, ThingSettings } from '../../games/arena/types.ts';
import type { DuelSettings } from '../../games/dragon/types.ts';
import type { Study } from '../../lab/balance/study.ts';
import type { Policy } from '../../lab/duel/policy.ts';

/** All that the user has set up, for both games. */
export interface Bench {
  readonly game: Study['game'];
  readonly dragon: DuelSettings;
  readonly policy: Policy;
  readonly arena: ArenaSettings;
}

export type LabGame = Bench['game'];

export type Edit = (change: (bench: Bench) => Bench) => void;

/** A game's tunable number, as the page changes it. */
export interface Knob extends Setting {
  /** With no value, the number is left to its default or to chance. */
  turn(bench: Bench, value: number | undefined): Bench;
}

/** The numbers that the game's present rules use. */
export function knobsOf<Game extends LabGame>(game: Game, tunables: readonly Tunable<Bench[Game]>[]): Knob[] {
  return tunables
    .filter(({ needsRules }) => !needsRules)
    .map((tunable) => ({
      ...tunable,
      turn: (bench, value) => ({ ...bench, [game]: tunable.turn(bench[game], () => value) }),
    }));
}

export function plainFighter(name: string | Localized, classId: FighterSettings['class']): FighterSettings {
  return { name, class: classId, hp: 100, attack: 20, protection: 0.1 };
}

export const FRESH_BENCH: Bench = {
  game: 'dragon',
  dragon: {},
  policy: 'best',
  arena: {
    fighters: [
      plainFighter({ ru: 'Добрыня', en: 'Dobrynya' }, 'paladin'),
      plainFighter({ ru: 'Варвара', en: 'Varvara' }, 'warrior'),
      plainFighter({ ru: 'Лель', en: 'Lel' }, 'elf'),
    ],
  },
};

/** One seed for every estimate, so that a chance moves only when the user moves a number. */
const SEED = 'lab';

export function studyOf(bench: Bench, subject?: string): Study & { readonly seed: string } {
  return bench.game === 'dragon'
    ? { game: 'dragon', settings: bench.dragon, policy: bench.policy, seed: SEED }
    : { game: 'arena', settings: bench.arena, for: subject, seed: SEED };
}

/** A fighter goes on wearing a thing of the old armoury that the new one lacks. */
export function withArmoury(arena: ArenaSettings, things: ArenaSettings['things']): ArenaSettings {
  const byName = (list: ArenaSettings['things'] = []): Map<string, ThingSettings> =>
    new Map(list.flatMap((thing) => spellings(thing.name).map((name) => [name, thing])));
  const [before, after] = [byName(arena.things), byName(things)];
  const kept = (worn: string | ThingSettings): string | ThingSettings =>
    typeof worn === 'string' && !after.has(fold(worn)) ? (before.get(fold(worn)) ?? worn) : worn;
  const fighters = arena.fighters?.map((one) => (one.things ? { ...one, things: one.things.map(kept) } : one));
  return { ...arena, fighters, things };
}

/** A file replaces only the lists that it has, so fighters and things may come one after the other. */
export function withRead(arena: ArenaSettings, read: ArenaSettings): ArenaSettings {
  const kept = read.things ? withArmoury(arena, read.things) : arena;
  // Stats for rolled fighters would change nothing among the old listed ones.
  return { ...kept, ...((read.fighters ?? read.rolled) && { count: undefined, fighters: undefined }), ...read };
}
