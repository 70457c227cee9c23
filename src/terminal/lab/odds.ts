import { formatCount, formatNumber, formatPercent } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { itemAt } from '../../engine/lists.ts';
import { type Name, nameIn, toJsonIn } from '../../engine/names.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { classNamer } from '../../games/arena/contenders.ts';
import { teamLabel } from '../../games/arena/teams.ts';
import { replyName } from '../../games/dragon/move-words.ts';
import { repertoireOf } from '../../games/dragon/repertoire.ts';
import { announcements, positionOf } from '../../games/dragon/round.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import type { DuelMove, DuelRules, DuelSetup, Intent } from '../../games/dragon/types.ts';
import { DUEL_COMMANDS } from '../../games/dragon/words.ts';
import { arenaOdds, classWins } from '../../lab/arena/odds.ts';
import type { ArenaStudy, DuelStudy } from '../../lab/balance/study.ts';
import { formatChance } from '../../lab/chances.ts';
import { type DuelOdds, oddsOfSetup } from '../../lab/duel/odds.ts';
import { type Policy, solutionFor } from '../../lab/duel/policy.ts';
import { duelCoach, type MoveChance } from '../../play/coach.ts';
import { SCENARIO_GAMES } from '../../scenario/types.ts';
import type { Column } from '../layout.ts';
import { parseChoice } from '../options.ts';
import type { Screen } from '../screen.ts';
import { CHANCE_COLUMNS, chanceCells, POLICY_NAMES, printTable, printTeamRule, TEAM_COLUMN } from './report.ts';
import { type LabFlags, loadStudy } from './study.ts';
import { runVoyageOdds } from './voyage-odds.ts';

/** Returns the battle's expected length. */
function printArenaOdds(screen: Screen, { settings = {} }: ArenaStudy, json: boolean): number {
  const { language } = screen;
  const odds = arenaOdds(settings);
  const { fighters, teams, draw, blows } = odds;
  const classes = [...classWins(odds)];
  if (json) {
    screen.print(toJsonIn({ ...odds, classes: Object.fromEntries(classes) }, language));
    return blows;
  }

  screen.tell('heading', { ru: 'Арена: точные шансы', en: 'The arena: exact odds' });
  const nameOf = classNamer(settings);
  if (teams) {
    const sides = Object.entries(teams).sort(([, a], [, b]) => b - a);
    const byTeam = sides.map(([team, win]) => [screen.say(teamLabel(team)), ...chanceCells(screen, win)]);
    printTable(screen, [TEAM_COLUMN, ...CHANCE_COLUMNS], byTeam);
  }
  const rows = fighters
    .toSorted((a, b) => b.win - a.win)
    .map(({ name, class: id, win }) => [nameIn(name, language), screen.say(nameOf(id)), ...chanceCells(screen, win)]);
  if (draw > 0) rows.push([screen.say({ ru: 'Ничья', en: 'A draw' }), '', ...chanceCells(screen, draw)]);
  const classColumn = { title: { ru: 'Класс', en: 'Class' }, shrinks: classes.some(([id]) => !isClassId(id)) };
  const fighterColumn = { title: { ru: 'Боец', en: 'Fighter' }, shrinks: true };
  printTable(screen, [fighterColumn, classColumn, ...CHANCE_COLUMNS], rows);
  if (classes.length > 1 && classes.length < fighters.length) {
    const byClass = classes.map(([id, win]) => [screen.say(nameOf(id)), ...chanceCells(screen, win)]);
    printTable(screen, [classColumn, ...CHANCE_COLUMNS], byClass);
  }
  if (teams) printTeamRule(screen);
  const length = formatNumber(blows, language, 1);
  screen.print('', screen.say({ ru: `Ударов в среднем: ${length}`, en: `Blows on average: ${length}` }));
  return blows;
}

const RULES_NAMES: Record<DuelRules, Localized> = {
  classic: { ru: 'классические правила', en: 'classic rules' },
  tactics: { ru: 'тактика', en: 'tactics rules' },
};

/** The first move, for one announcement of the dragon's, or for none under the classic rules. */
interface Opening {
  readonly intent: Intent | undefined;
  /** That of a monster's own move. */
  readonly name: Name | undefined;
  readonly chance: number;
  readonly best: DuelMove;
  readonly moves: readonly MoveChance[];
}

function openingsOf(setup: DuelSetup): Opening[] {
  const coach = duelCoach(setup);
  return announcements(setup, repertoireOf(setup).situationOf(positionOf(setup))).map(({ known, chance }) => {
    const { intent, name } = known ?? {};
    const state = { round: 0, hero: setup.hero, dragon: { hp: setup.dragon.hp, intent, move: name } };
    return { intent, name, chance, best: coach.best(state), moves: coach.hint(state) };
  });
}

function printPolicies(screen: Screen, policies: readonly (readonly [Policy, DuelOdds])[]): void {
  const anyDraw = policies.some(([, { draw }]) => draw > 0);
  const columns = [
    {},
    ...CHANCE_COLUMNS,
    { title: { ru: 'Раундов в среднем', en: 'Mean rounds' }, align: 'right' } as const,
    { title: anyDraw ? screen.say({ ru: 'Ничья', en: 'Draw' }) : '', align: 'right' } as const,
  ];
  const rows = policies.map(([policy, { win, rounds, draw }]) => [
    screen.say(POLICY_NAMES[policy]),
    ...chanceCells(screen, win),
    formatNumber(rounds, screen.language, 1),
    anyDraw ? formatChance(draw, screen.language) : '',
  ]);
  printTable(screen, columns, rows);
}

function printOpenings(screen: Screen, { dragon }: DuelSetup, openings: readonly Opening[]): void {
  const { language } = screen;
  const announced = openings.map(({ intent, name, chance }) =>
    intent ? `${replyName({ intent, name }, language)} (${formatPercent(chance, language, 1)})` : undefined,
  );
  const answers = itemAt(openings, 0).moves.map(({ move }) => DUEL_COMMANDS[move][language][0]);
  const cells = openings.map(({ best, moves }) =>
    moves.map(({ move, win }) => {
      const chance = formatChance(win, language);
      return move === best ? screen.paint('victory', `${chance} ←`) : `${chance}  `;
    }),
  );
  const first = { ru: 'Первый ход', en: 'First move' };
  const columnsOf = (titles: readonly (string | undefined)[]): Column[] =>
    titles.map((title = screen.say({ ru: 'Победа', en: 'Win' })) => ({ title: `${title}  `, align: 'right' }));
  // A monster may have any number of moves, so they go down the page.
  if (openings.some(({ name }) => name)) {
    const rows = cells.map((row, index) => [announced[index] ?? '', ...row]);
    printTable(screen, [{ title: first, shrinks: true }, ...columnsOf(answers)], rows);
  } else {
    const rows = answers.map((answer, index) => [answer, ...cells.map((column) => itemAt(column, index))]);
    printTable(screen, [{ title: first }, ...columnsOf(announced)], rows);
  }
  screen.print();
  // Phases begin at shares of the full life, so with less of it the monster would be another.
  const changes = `--set hero.hp=300${dragon.phases ? '' : ' --set dragon.hp=500'} --set hero.potions=0`;
  const notes = [
    {
      ru: 'Стрелка отмечает лучший ход; дальше герой играет без ошибок.',
      en: 'The arrow marks the best move; best play follows each.',
    },
    {
      ru: `Другая позиция: ${changes}`,
      en: `Another position: ${changes}`,
    },
  ];
  for (const note of notes) screen.tell('miss', note);
}

/** Returns the duel's expected length. */
function printDuelOdds(screen: Screen, { settings, policy = 'best' }: DuelStudy, json: boolean): number {
  const setup = duelSetup(settings);
  const asked = oddsOfSetup(setup, policy);
  const solvable = solutionFor(setup, 'best') !== undefined;
  const other: Policy = policy === 'best' ? 'attack' : 'best';
  const policies = [[policy, asked] as const, ...(solvable ? [[other, oddsOfSetup(setup, other)] as const] : [])];
  const openings = solvable && asked.rounds > 0 ? openingsOf(setup) : [];

  if (json) {
    const { rules } = setup;
    screen.print(
      toJsonIn({ ...asked, rules, policy, policies: Object.fromEntries(policies), openings }, screen.language),
    );
    return asked.rounds;
  }
  const [hero, dragon] = [setup.hero, setup.dragon].map(({ name }) => nameIn(name, screen.language));
  const rules = RULES_NAMES[setup.rules];
  const heading = {
    ru: `${hero} и ${dragon}, ${rules.ru}: точные шансы`,
    en: `${hero} against ${dragon}, ${rules.en}: exact odds`,
  };
  screen.tell('heading', heading);
  printPolicies(screen, policies);
  if (openings.length > 0) printOpenings(screen, setup, openings);
  return asked.rounds;
}

/** Lengths have a long tail, so a tenth of the cap on average already puts some fights past it. */
const NEAR_THE_CAP = LIMITS.turns / 10;

export async function runOdds(screen: Screen, game: string, files: string[], flags: LabFlags): Promise<void> {
  if (parseChoice('GAME', game, SCENARIO_GAMES) === 'lifeboat') return runVoyageOdds(screen, files, flags);
  const study = await loadStudy(screen, game, files, flags);
  const json = flags.json === true;
  const length = study.game === 'arena' ? printArenaOdds(screen, study, json) : printDuelOdds(screen, study, json);
  if (length < NEAR_THE_CAP) return;
  screen.warn({
    ru: `Бой очень долгий. В игре после ${formatCount(LIMITS.turns, 'ru')} раундов или ударов объявляется ничья, а расчёт этого предела не учитывает.`,
    en: `The fight is very long. A played one is a draw after ${formatCount(LIMITS.turns, 'en')} rounds or blows, and these odds ignore that cap.`,
  });
}
