import { excerpt } from '../engine/names.ts';
import { type Candidate, choose, type Reading } from './choice.ts';
import { childrenOf, type Sheet } from './data.ts';
import type { Tab } from './formats/workbook.ts';
import { isClassTable, isTitledClasses } from './games/arena-classes.ts';
import { holdsOf, shapeOf } from './games/arena-lists.ts';
import { isDuelTable } from './games/duel.ts';
import { isMoveTable } from './games/duel-shapes.ts';
import { looksLikeCrew } from './games/lifeboat.ts';
import { DUEL_KEYS, LIFEBOAT_KEYS } from './keys.ts';
import { isClear, meaningOf } from './list-names.ts';
import { Report, sheetSource } from './report.ts';
import { foreignGame } from './sections.ts';
import type { ScenarioGame } from './types.ts';

// Which sheets of a workbook are read: one for each part of the game.

const RANK = { hidden: 0, aside: 1, list: 2, stats: 3, named: 4 } as const;

/** The part of a game that a table could play. */
function partOf({ game, wanted: { role } }: Reading, sheet: Sheet): string | undefined {
  const { root } = sheet;
  if (root.kind === 'map') return root.entries.every(({ key }) => foreignGame(game, key)) ? undefined : 'settings';
  if (childrenOf(root).length === 0) return undefined;
  if (isDuelTable(root)) return game === 'dragon' ? 'duel' : undefined;
  if (game === 'dragon' && isMoveTable(root)) return 'moves';
  if (game !== 'arena') return game === 'lifeboat' && looksLikeCrew(root) ? 'crew' : undefined;
  if (LIFEBOAT_KEYS.find(sheet.tab ?? '') && looksLikeCrew(root)) return undefined;
  if (isClassTable(sheet)) return role === 'things' ? undefined : 'classes';
  const holds = holdsOf(root, sheet);
  return role && holds !== role && holds !== 'unclear' ? undefined : (role ?? holds);
}

/** A cover or a page of notes reads as a list of names too, but of few or of long ones. */
function isProse({ root }: Sheet): boolean {
  const items = childrenOf(root);
  const long = items.filter((item) => item.kind === 'text' && item.text.split(/\s+/).length > 4);
  const isPlain = root.kind === 'list' && items.every(({ kind }) => kind !== 'map');
  return isPlain && (items.length < 2 || long.length * 3 >= items.length);
}

function rankOf(game: ScenarioGame, tab: Tab, sheet: Sheet): number {
  const meaning = meaningOf(tab.name);
  const keys = game === 'dragon' ? DUEL_KEYS : LIFEBOAT_KEYS;
  if (tab.isHidden) return RANK.hidden;
  if (game === 'arena' && isClassTable(sheet)) return isTitledClasses(sheet) ? RANK.named : RANK.stats;
  if (game === 'arena' ? isClear(meaning) : keys.find(tab.name)) return RANK.named;
  if (meaning.of === 'other' || isProse(sheet)) return RANK.aside;
  return game === 'arena' && shapeOf(sheet.root) === 'stats' ? RANK.stats : RANK.list;
}

function sheetsOf(tab: Tab, report: Report): Sheet[] {
  return tab.parse(report).map((sheet) => ({ ...sheet, tab: tab.name }));
}

/** The parts that the tables on a sheet could play. What is wrong with a sheet matters only if it is read. */
function partsOn(reading: Reading, tab: Tab): { part?: string; rank: number }[] {
  const trial = new Report();
  const sheets = trial.attempt(() => sheetsOf(tab, trial));
  if (sheets) return sheets.map((sheet) => ({ part: partOf(reading, sheet), rank: rankOf(reading.game, tab, sheet) }));
  const part = reading.game === 'arena' ? (reading.wanted.role ?? 'fighters') : undefined;
  return [{ part, rank: tab.isHidden ? RANK.hidden : RANK.list }];
}

export function readTabs(reading: Reading, tabs: readonly Tab[]): Sheet[] {
  const { report, wanted } = reading;
  if (tabs.length < 2) return tabs.flatMap((tab) => sheetsOf(tab, report));
  const faults = report.faultCount;
  const rivals = new Map<string, (Candidate & { tab: Tab })[]>();
  for (const tab of tabs) {
    for (const { part, rank } of partsOn(reading, tab)) {
      const combines = part === 'classes' || meaningOf(tab.name).clarity === 'kind';
      const others = rivals.get(part ?? '') ?? [];
      if (!part || others.some((other) => other.tab === tab && other.rank >= rank)) continue;
      rivals.set(part, [...others, { tab, name: tab.name, at: { source: tab.file }, rank, combines }]);
    }
  }
  const read = new Set(tabs.filter(({ name }) => wanted.names.has(name)));
  const top = Math.max(...[...rivals.values()].flat().map(({ rank }) => rank));
  const least = wanted.names.size > 0 ? RANK.list : Math.min(RANK.list, top);
  for (const [part, candidates] of rivals) {
    if (part === 'unclear' && wanted.names.size > 0) continue;
    const likely = candidates.filter(({ tab, rank }) => read.has(tab) || rank >= least);
    for (const { tab } of choose(reading, likely)) read.add(tab);
  }
  // With nothing for this game on any sheet, the first one's own faults say why.
  if (read.size === 0 && report.faultCount === faults && tabs[0]) read.add(tabs[0]);
  return tabs.flatMap((tab) => {
    if (read.has(tab)) return sheetsOf(tab, report);
    const at = { source: sheetSource(tab.file, excerpt(tab.name)) };
    return report.warn(at, { ru: 'этот лист пропущен.', en: 'this sheet is skipped.' }) ?? [];
  });
}
