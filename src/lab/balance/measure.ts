import { TiltyardError } from '../../engine/errors.ts';
import { formatValue } from '../../engine/fields.ts';
import { localized } from '../../engine/language.ts';
import { listOfNames, type Name, nameIn } from '../../engine/names.ts';
import { seedOf } from '../../engine/random.ts';
import type { Change, Setting, Tunable } from '../../engine/tunables.ts';
import type { Contender, Contenders } from '../../games/arena/contenders.ts';
import { hasOwnClasses, labelOfClass } from '../../games/arena/fighter-class.ts';
import type { Retouch } from '../../games/arena/rules/roll.ts';
import { type ArenaPlan, checkArenaSettings, isFixed, planArena } from '../../games/arena/settings.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { ArenaSettings, Stats } from '../../games/arena/types.ts';
import { hasOwnMoves } from '../../games/dragon/monster.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { duelTunables } from '../../games/dragon/tunables.ts';
import type { DuelSettings, DuelSetup } from '../../games/dragon/types.ts';
import { PAST_BUDGET } from '../duel/odds.ts';
import { estimatedOdds, finish, solvedOdds, type Work } from '../odds.ts';
import { hasOwnRules, meterOf } from '../work.ts';
import {
  type ArenaStudy,
  badStudy,
  type Chance,
  type DuelStudy,
  exactChance,
  type Point,
  type Study,
} from './study.ts';

// A point's work, in the units of work.ts. Dealing costs less than it is charged here, but these numbers fix how many
// games a point gets, and so what a seed gives: they stay as they were released.
const WORK = { point: 4e7, duelRound: 30, dealtFighter: 200 };
const PILOT_RUNS = 20;
const MOST_RUNS = 100_000;

function workOfBattle(plan: ArenaPlan, blows: number): number {
  if (hasOwnRules(plan)) return meterOf(plan)(1, blows);
  return blows + (isFixed(plan) ? 0 : plan.count * WORK.dealtFighter);
}

function runsFor(study: Study, retouch?: Retouch): number {
  const { length } = finish(estimatedOdds({ ...study, runs: PILOT_RUNS }, { retouch }));
  const plan = study.game === 'arena' ? planArena(study.settings) : undefined;
  const workOfOne = plan ? workOfBattle(plan, length) : length * WORK.duelRound;
  return Math.max(PILOT_RUNS, Math.min(MOST_RUNS, Number((WORK.point / (workOfOne + 1)).toPrecision(1))));
}

/** Against a monster's own moves the rule of thumb may fall far short of best play, and would mislead a designer. */
function requireEstimable({ settings, policy }: DuelStudy): void {
  if (policy !== 'attack' && hasOwnMoves(duelSetup(settings).dragon)) throw new TiltyardError('too-large', PAST_BUDGET);
}

function* chanceOf(who: Contender, study: Study, retouch?: Retouch): Work<Chance> {
  const solved = solvedOdds(study);
  if (!solved && study.game !== 'arena') requireEstimable(study);
  const { contenders, classes, teams, runs } =
    solved ?? (yield* estimatedOdds({ ...study, runs: study.runs ?? runsFor(study, retouch) }, { retouch }));
  const groups = who.team === undefined ? classes : teams;
  const found =
    who.index === undefined ? groups.find(({ id }) => id === (who.team ?? who.class)) : contenders[who.index];
  // A class that is only ever rolled cannot enter when the listed fighters take every place.
  return found ? { ...found.chance, ...(runs && { runs }) } : exactChance(0);
}

/** A tunable number in a study, ready to be measured. */
export interface Dial extends Setting {
  /** Whose chance is measured. */
  readonly subject: Name;
  /** Whether a search should try whole numbers only. */
  readonly staysWhole?: boolean;
  /** The study's settings after a change of the number. */
  settingsAfter(change: Change): DuelSettings | ArenaSettings;
  /** The chance under those settings. */
  measure(change: Change): Work<Chance>;
}

function dialOf<Given extends Study & { readonly settings: object }>(
  study: Given,
  tunable: Tunable<Given['settings']>,
  who: Contender,
  retouch?: (change: Change) => Retouch,
): Dial {
  const settingsAfter = (change: Change): Given['settings'] => tunable.turn(study.settings, change);
  const studyAfter = (change: Change): Given => ({ ...study, settings: settingsAfter(change) });
  const measure = (change: Change): Work<Chance> => chanceOf(who, studyAfter(change), retouch?.(change));
  return { ...tunable, subject: who.name, settingsAfter, measure };
}

function duelDial(study: DuelStudy, tunable: Tunable<DuelSettings>, { hero, dragon }: DuelSetup): Dial {
  const { settings = {} } = study;
  const { path, needsRules } = tunable;
  if (!needsRules) {
    // Among a monster's many blows, one with decimals multiplies the positions: a search by hundredths would be slow,
    // and would pass the solver's budget.
    const staysWhole = hasOwnMoves(dragon) && tunable.field.decimals === 2 && Number.isInteger(tunable.value);
    return { ...dialOf({ ...study, settings }, tunable, { name: hero.name, index: 0 }), staysWhole };
  }
  const text = {
    ru: `${path} действует только в тактике. Выберите эти правила.`,
    en: `Only the tactics rules use ${path}. Choose those rules.`,
  };
  throw badStudy(text, `--rules ${needsRules}`);
}

function contenderOf({ settings, for: typed }: ArenaStudy, contenders: Contenders, holder?: Contender): Contender {
  const who = typed === undefined ? holder : contenders.named(typed);
  const { classes, teams } = contenders;
  if (!who) {
    const text =
      teams.length > 0
        ? {
            ru: 'Чей шанс считать? Назовите бойца, класс или команду.',
            en: 'Whose chance is meant? Name a fighter, a class or a team.',
          }
        : {
            ru: 'Чей шанс считать? Назовите бойца или класс.',
            en: 'Whose chance is meant? Name a fighter or a class.',
          };
    const example = hasOwnClasses(settings ?? {})
      ? (classes.find(({ id }) => /^[\p{L}\d-]+$/u.test(id))?.id ?? 'NAME')
      : 'paladin';
    throw badStudy(text, `--for ${example}`);
  }
  if (who.class === undefined || classes.some(({ id }) => id === who.class)) return who;
  if (hasOwnClasses(settings ?? {})) {
    const present = listOfNames(classes.map(labelOfClass));
    throw badStudy({
      ru: `На этой арене ни у кого нет класса «${nameIn(who.name, 'ru')}». Есть: ${present.ru}.`,
      en: `Nobody in this arena has the class ${nameIn(who.name, 'en')}. There are: ${present.en}.`,
    });
  }
  if (typed === undefined || who.class !== 'elf' || settings?.elves) return who;
  const text = {
    ru: 'На этой арене нет эльфов. Впишите эльфа в файл или позовите случайных.',
    en: 'This arena has no elves. List one in the file, or let random ones in.',
  };
  throw badStudy(text, '--elves');
}

/** Every point shares one seed. The keys are named, since a spread would drop a class's getters. */
function seeded(study: Study): Study {
  const sampling = { seed: seedOf(study.seed), runs: study.runs };
  return study.game === 'arena'
    ? { game: 'arena', settings: study.settings, for: study.for, ...sampling }
    : { game: 'dragon', settings: study.settings, policy: study.policy, ...sampling };
}

/** The number at a path. What is measured at a value is just the game whose settings have that value. */
export function dialAt(given: Study, path: string): Dial {
  const study = seeded(given);
  if (study.game !== 'arena')
    return duelDial(study, duelTunables(study.settings ?? {}).at(path), duelSetup(study.settings ?? {}));
  const settings = checkArenaSettings(study.settings ?? {});
  const tunables = new ArenaTunables(settings);
  const tunable = tunables.at(path);
  return dialOf({ ...study, settings }, tunable, contenderOf(study, tunables.contenders, tunable.holder()));
}

/** No setting says "a tenth more than was rolled", so a contender's rolled stat is changed after each deal. */
function retouching(contenders: Contenders, who: Contender, key: keyof Stats, change: Change): Retouch {
  const members = new Set(contenders.membersOf(who));
  const isGiven = who.class !== undefined && contenders.classNamed(who.class)?.rolled?.[key] !== undefined;
  return (base, index, classId) => {
    const isRolled =
      members.size > 0
        ? members.has(index) && contenders.fighters[index]?.[key] === undefined
        : classId === who.class && !isGiven;
    return isRolled ? { ...base, [key]: change(base[key]) } : base;
  };
}

/** The stats that `worth` weighs: all that the duel's rules use, or the contender's own stats and abilities in the arena. */
export function statDials(given: Study): Dial[] {
  const study = seeded(given);
  if (study.game !== 'arena') {
    const all = duelTunables(study.settings ?? {}).all();
    const setup = duelSetup(study.settings ?? {});
    // A move that has no damage, say, has none to raise.
    const isIdle = ({ needsRules, path, value }: Setting): boolean =>
      Boolean(needsRules) || (value === 0 && path.startsWith('dragon.moves.'));
    return all.flatMap((tunable) => (isIdle(tunable) ? [] : duelDial(study, tunable, setup)));
  }
  const settings = checkArenaSettings(study.settings ?? {});
  const tunables = new ArenaTunables(settings);
  const who = contenderOf(study, tunables.contenders);
  const checked = { ...study, settings };
  return [
    ...tunables
      .statsOf(who)
      .map((stat) => dialOf(checked, stat, who, (change) => retouching(tunables.contenders, who, stat.key, change))),
    ...tunables.giftsOf(who).map((gift) => dialOf(checked, gift, who)),
  ];
}

export function* pointAt(dial: Dial, value: number): Work<Point> {
  try {
    return { value, ...(yield* dial.measure(() => value)) };
  } catch (error) {
    if (!(error instanceof TiltyardError) || error.code !== 'too-large') throw error;
    const text = localized(
      (language) => `${dial.path}=${formatValue(dial.field, value, language)}. ${error.text[language]}`,
    );
    throw new TiltyardError('too-large', text);
  }
}
