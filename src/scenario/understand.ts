import { TiltyardError } from '../engine/errors.ts';
import { fold, type Localized, localized } from '../engine/language.ts';
import { cleanText, excerpt } from '../engine/names.ts';
import { parseChange } from './changes.ts';
import { quoted, type Reading } from './choice.ts';
import { isCollection, type Parser, type Sheet } from './data.ts';
import { decode } from './decode.ts';
import { type Format, formatOf } from './formats/detect.ts';
import type { Tab } from './formats/workbook.ts';
import { ArenaReader } from './games/arena.ts';
import { isDesign } from './games/arena-design.ts';
import { rolledIn } from './games/arena-rolled.ts';
import { DuelReader, isDuelTable } from './games/duel.ts';
import { LifeboatReader, looksLikeCrew } from './games/lifeboat.ts';
import { CASTAWAY_KEYS, columnOf } from './keys.ts';
import { about } from './numbers.ts';
import { Report, Unreadable } from './report.ts';
import { rowsOf } from './rows.ts';
import { foreignGame, type GameReader, sampleOf, TOP_KEYS, type TopLevel, topEntries, topLevelOf } from './sections.ts';
import { readTabs } from './tabs.ts';
import type { Scenario, ScenarioGame, ScenarioOptions, ScenarioSource, SettingsOf } from './types.ts';

// The one pipeline: bytes → text → data → known keys → checked settings.

const READERS: { [Id in ScenarioGame]: new (report: Report) => GameReader<SettingsOf[Id]> } = {
  lifeboat: LifeboatReader,
  dragon: DuelReader,
  arena: ArenaReader,
};

const WANTED: Readonly<Record<ScenarioGame, Localized>> = {
  lifeboat: { ru: 'список crew с именами и силой', en: 'a crew with names and strengths' },
  dragon: { ru: 'hero или dragon с их числами', en: 'hero or dragon with their numbers' },
  arena: { ru: 'список бойцов (fighters) или вещей (things)', en: 'a list of fighters or of things' },
};

const A_RECORD: Localized = { ru: 'это запись игры, а не сценарий.', en: 'this is a saved game, not a scenario.' };

type Numbered = ScenarioSource & { readonly index: number };
type TextSource = Numbered & { readonly text: string; readonly format: Format };
/** A source with the means to read it: a text and its parser, or the sheets of a workbook. */
export type OpenSource = (TextSource & { readonly parse: Parser }) | (Numbered & { readonly tabs: readonly Tab[] });

/** A source's text and format, or nothing after a fault. */
export function openText(report: Report, source: ScenarioSource, index: number): TextSource | undefined {
  const text = report.attempt(() => decode(source.content, cleanText(source.name), report), index);
  return text === undefined ? undefined : { ...source, index, text, format: formatOf(text) };
}

function looksLike(game: ScenarioGame): Localized {
  return { ru: `Похоже, это файл для игры ${game}.`, en: `It looks like a file for the game ${game}.` };
}

function refuseAsEmpty({ report, game }: Reading, source: string, sheets: readonly Sheet[]): void {
  const keys = sheets.flatMap(({ root, isProgram }) =>
    root.kind === 'map'
      ? root.entries.filter(({ value }) => !isProgram || isCollection(value)).map(({ key }) => key)
      : [],
  );
  const other = sheets.map((sheet) => gameOf(sheet, game)).find(Boolean);
  const hasProgram = sheets.some(({ isProgram }) => isProgram);
  const found = quoted(keys);
  const sample = keys.map((key) => sampleOf(game, key)).find(Boolean);
  const remarks = [
    {
      ru: `здесь нет ничего для игры ${game}. Ожидается ${WANTED[game].ru}.`,
      en: `there is nothing here for the game ${game}. Expected ${WANTED[game].en}.`,
    },
    sheets.some(({ root }) => root.kind === 'list' && root.items.length === 0) && {
      ru: 'В списке нет ни одной записи.',
      en: 'The list has no entries.',
    },
    keys.length > 0 &&
      (other || hasProgram || sample || keys.some((key) => TOP_KEYS[game].find(key))
        ? { ru: `Найдено: ${found.ru}.`, en: `Found: ${found.en}.` }
        : {
            ru: `Нет ${keys.length > 1 ? 'настроек' : 'настройки'} ${found.ru}.`,
            en: `There ${keys.length > 1 ? 'are no settings' : 'is no setting'} ${found.en}.`,
          }),
    sample && { ru: `Эта настройка пишется так: ${sample}.`, en: `This setting is written as ${sample}.` },
    hasProgram && {
      ru: 'Из программы читаются только словари и списки верхнего уровня.',
      en: "Only a program's top-level dicts and lists are read.",
    },
    sheets.some(({ nestedAt }) => nestedAt) && {
      ru: 'Вынесите эту строку из функции, цикла или условия.',
      en: 'Move this line out of its function, loop or condition.',
    },
    other && looksLike(other),
  ];
  report.fault(
    sheets[0]?.nestedAt ?? { source },
    localized((language) => remarks.flatMap((remark) => (remark ? [remark[language]] : [])).join(' ')),
    other ? { kind: 'game', game: other } : { kind: 'sample' },
  );
}

/** A table of fighters is a list too, so the lifeboat finds fault with it before it finds that it is the arena's. */
function suggestGame({ report, game }: Reading, [sheet]: readonly Sheet[]): void {
  const other = sheet?.root.kind === 'list' && gameOf(sheet, game);
  if (other) report.fault({ source: sheet.root.source }, looksLike(other), { kind: 'game', game: other });
}

/** A record holds fighters too, but with their classes and things already counted in. */
function refuseRecord({ root }: Sheet): void {
  const has = (name: string): boolean => root.kind === 'map' && root.entries.some(({ key }) => key === name);
  if (has('checksum') && has('moves')) throw new Unreadable(root, A_RECORD, { kind: 'record' });
}

/** The lists that a user names, spelt as the file spells them. */
function namedIn(source: OpenSource, available: readonly string[]): Map<string, string> {
  return new Map(
    [source.list ?? []].flat().flatMap((name) => {
      const found = available.includes(name) ? name : available.find((other) => fold(other) === fold(name));
      return found === undefined ? [] : [[name, found] as const];
    }),
  );
}

interface Contents {
  /** The names of its lists or sheets. */
  readonly available: readonly string[];
  sheets(reading: Reading): Sheet[];
}

function contentsOf(report: Report, game: ScenarioGame, source: OpenSource): Contents {
  if ('tabs' in source)
    return { available: source.tabs.map(({ name }) => name), sheets: (reading) => readTabs(reading, source.tabs) };
  const sheets = source.parse(source.text, cleanText(source.name), report);
  sheets.forEach(refuseRecord);
  const lists = sheets.flatMap((sheet) => topEntries(game, sheet)).filter(({ value }) => value.kind !== 'text');
  return { available: lists.map(({ key }) => key), sheets: () => sheets };
}

function partSkipped({ game, wanted: { role } }: Reading): Localized {
  const why = role
    ? { ru: `взят только список ${role === 'things' ? 'вещей' : 'бойцов'}`, en: `only the list of ${role} is taken` }
    : { ru: `она не для игры ${game}`, en: `it is not for the game ${game}` };
  return { ru: `эта часть файла пропущена: ${why.ru}.`, en: `this part of the file is skipped: ${why.en}.` };
}

/** A source with the sheets that are to be read. */
interface Chosen {
  readonly name: string;
  readonly index: number;
  readonly reading: Reading;
  readonly sheets: readonly TopLevel[];
  /** Whether choosing them found no fault. */
  readonly isSound: boolean;
}

function readSheets(reader: GameReader<unknown>, { name: source, reading, sheets, isSound }: Chosen): void {
  const { report } = reading;
  const faults = report.faultCount;
  const unused = sheets.filter((sheet) => !reader.take(sheet, sheets.length === 1));
  if (report.faultCount > faults || !isSound) suggestGame(reading, sheets);
  else if (unused.length === sheets.length) refuseAsEmpty(reading, source, sheets);
  for (const { root } of unused) if (root.kind !== 'map') report.warn(root, partSkipped(reading));
}

function noSuchList(name: string, available: readonly string[]): Localized {
  const all = quoted([...new Set(available)]);
  return {
    ru: `нет списка или листа «${excerpt(name)}».${available.length > 0 ? ` Есть ${all.ru}.` : ''}`,
    en: `there is no list or sheet "${excerpt(name)}".${available.length > 0 ? ` There are: ${all.en}.` : ''}`,
  };
}

function makeChange(report: Report, reader: GameReader<unknown>, text: string): void {
  const change = parseChange(report, text);
  if (!change) return;
  try {
    report.attempt(() => reader.change(change));
  } catch (error) {
    // The game's list of numbers refuses a path that names nobody.
    if (!(error instanceof TiltyardError)) throw error;
    report.fault(change, about(change.key, error.text));
  }
}

export function understand<Id extends ScenarioGame>(
  report: Report,
  game: Id,
  sources: readonly OpenSource[],
  { set = [] }: ScenarioOptions,
): Scenario<Id> {
  const reader = new READERS[game](report);
  const opened = sources.flatMap((source) => {
    const contents = report.attempt(() => contentsOf(report, game, source), source.index);
    return contents ? [{ source, contents, named: namedIn(source, contents.available) }] : [];
  });
  const found = new Set(opened.flatMap(({ named }) => [...named.keys()]));
  const chosen = opened.flatMap(({ source, contents, named }) => {
    const [name, { index }, faults] = [cleanText(source.name), source, report.faultCount];
    const reading = { report, game, wanted: { role: source.role, names: new Set(named.values()) } };
    const missing = [source.list ?? []].flat().find((list) => !found.has(list));
    const sheets = report.attempt(() => {
      if (missing !== undefined) throw new Unreadable({ source: name }, noSuchList(missing, contents.available));
      return contents.sheets(reading).map((sheet) => topLevelOf(reading, sheet));
    }, index);
    return sheets ? [{ name, index, reading, sheets, isSound: report.faultCount === faults }] : [];
  });
  // A change's own faults are reported when it is made.
  const changes = [...set].flatMap((text) => parseChange(new Report(), text) ?? []);
  reader.survey?.(
    chosen.map(({ sheets }) => sheets),
    changes,
  );
  for (const source of chosen) report.attempt(() => readSheets(reader, source), source.index);
  reader.settle?.();
  const code = report.faultCount > 0 || set.length === 0 ? 'bad-file' : 'bad-settings';
  for (const text of set) makeChange(report, reader, text);
  const settings = reader.finish();
  return { settings, warnings: report.close(code) };
}

/** The other game that a sheet seems to be for, by its keys or else by its columns. */
function gameOf({ root, isProgram }: Sheet, tried: ScenarioGame): ScenarioGame | undefined {
  const entries = root.kind === 'map' ? root.entries.filter(({ value }) => !isProgram || value.kind !== 'text') : [];
  // Names in one list and strengths in another are a crew that cannot be read, not a roster.
  if (tried === 'lifeboat' && entries.some(({ key }) => /streng|power|сил[аы]/i.test(key))) return undefined;
  const named = entries
    .slice(0, 100)
    .map((given) =>
      tried !== 'arena' && (rolledIn(given).length > 0 || isDesign(given)) ? 'arena' : foreignGame(tried, given.key),
    )
    .find(Boolean);
  if (named || root.kind !== 'list' || root.items.length === 0) return named;
  const hasArenaStats = rowsOf(root, 'class').some(({ entries: cells }) =>
    cells?.some(({ key }) => columnOf(key) && !CASTAWAY_KEYS.find(key)),
  );
  const areNames = root.items.every(({ kind }) => kind === 'text');
  // Names with no strengths are more likely an unfinished crew than a roster.
  if (tried === 'lifeboat' && areNames) return undefined;
  const other = (game: ScenarioGame): ScenarioGame | undefined => (game === tried ? undefined : game);
  if (isDuelTable(root)) return other('dragon');
  if (!hasArenaStats && looksLikeCrew(root)) return other('lifeboat');
  return hasArenaStats || areNames || tried === 'dragon' ? other('arena') : undefined;
}
