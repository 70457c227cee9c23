import { TiltyardError } from '../../engine/errors.ts';
import { fold, type Localized } from '../../engine/language.ts';
import { withoutGaps } from '../../engine/lists.ts';
import { spellings } from '../../engine/names.ts';
import type { Setting, Tunable } from '../../engine/tunables.ts';
import { withKnownClasses } from '../../games/arena/known-classes.ts';
import { unpacked } from '../../games/arena/packs.ts';
import { checkArenaSettings } from '../../games/arena/settings.ts';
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

export interface FormProps {
  readonly bench: Bench;
  readonly edit: Edit;
}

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
export const SEED = 'lab';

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

/** Settings that fail the check must not be saved, since they would not open again. */
export function faultIn(arena: ArenaSettings): Localized | undefined {
  try {
    checkArenaSettings(arena);
    return undefined;
  } catch (error) {
    if (error instanceof TiltyardError) return error.text;
    throw error;
  }
}

/** The three fighters that the page opens with are nobody's work, and would keep any other class out of the battle. */
export function withoutSample(arena: ArenaSettings): ArenaSettings {
  const { fighters, ...rest } = arena;
  const print = (list: ArenaSettings['fighters'] = []): string =>
    JSON.stringify(list.map((one) => Object.entries(one).sort()));
  if (fighters?.length !== FRESH_BENCH.arena.fighters?.length || print(fighters) !== print(FRESH_BENCH.arena.fighters))
    return arena;
  return rest.classes || rest.pack ? rest : { ...rest, elves: true };
}

/** Without the pack's classes and things. Its classes' fighters roll others, and keep what they wear. */
function withoutPack(arena: ArenaSettings): ArenaSettings {
  if (!arena.pack) return arena;
  const whole = unpacked(arena);
  const packed = unpacked({ pack: arena.pack }).classes ?? {};
  const own = Object.entries(whole.classes ?? {}).filter(([key]) => !Object.hasOwn(packed, key));
  return { ...withArmoury(whole, arena.things), classes: own.length > 0 ? Object.fromEntries(own) : undefined };
}

export function withHeroes(arena: ArenaSettings, isOn: boolean): ArenaSettings {
  return isOn ? withoutSample({ ...arena, pack: 'heroes' }) : withoutGaps(withKnownClasses(withoutPack(arena)));
}

/** A file replaces only the lists that it has, so classes, fighters and things may come one after the other. */
export function withRead(arena: ArenaSettings, read: ArenaSettings): ArenaSettings {
  const { classes, pack } = read;
  const old = classes || pack ? withoutSample({ ...withoutPack(arena), elves: undefined, classes, pack }) : arena;
  const kept = withKnownClasses(read.things ? withArmoury(old, read.things) : old);
  return withoutGaps({
    ...kept,
    // Stats for rolled fighters would change nothing among the old listed ones.
    ...((read.fighters ?? read.rolled) && { count: undefined, fighters: undefined }),
    // Dealt teams would override the listed ones.
    ...(read.fighters?.some(({ team }) => team) && { teams: undefined }),
    ...read,
  });
}
