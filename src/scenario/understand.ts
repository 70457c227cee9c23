import { formatList } from '../engine/format.ts';
import { type Localized, localized } from '../engine/language.ts';
import { cleanText, excerpt } from '../engine/names.ts';
import { parseChange } from './changes.ts';
import { isCollection, type Parser, type Sheet } from './data.ts';
import { decode } from './decode.ts';
import { type Format, formatOf } from './formats/detect.ts';
import { ArenaReader } from './games/arena.ts';
import { DuelReader } from './games/duel.ts';
import { LifeboatReader } from './games/lifeboat.ts';
import { gameOf } from './games/other-game.ts';
import type { GameReader } from './games/reader.ts';
import { type Report, Unreadable } from './report.ts';
import type { GameId, ListRole, Scenario, ScenarioOptions, ScenarioSource, SettingsOf } from './types.ts';

// The one pipeline: bytes → text → data → known keys → checked settings.

const READERS: { [Id in GameId]: new (report: Report) => GameReader<SettingsOf[Id]> } = {
  lifeboat: LifeboatReader,
  dragon: DuelReader,
  arena: ArenaReader,
};

const WANTED: Readonly<Record<GameId, Localized>> = {
  lifeboat: { ru: 'список crew с именами и силой', en: 'a crew with names and strengths' },
  dragon: { ru: 'hero или dragon с их числами', en: 'hero or dragon with their numbers' },
  arena: { ru: 'список бойцов (fighters) или вещей (things)', en: 'a list of fighters or of things' },
};

export interface OpenSource {
  readonly index: number;
  readonly name: string;
  readonly text: string;
  readonly format: Format;
  readonly role?: ListRole;
}

export function openSources(report: Report, sources: readonly ScenarioSource[]): OpenSource[] {
  return sources.flatMap(({ name: path, content, role }, index) => {
    const name = cleanText(path);
    const text = report.attempt(() => decode(content, name));
    return text === undefined ? [] : [{ index, name, text, format: formatOf(text), role }];
  });
}

function looksLike(game: GameId): Localized {
  return { ru: `Похоже, это файл для игры ${game}.`, en: `It looks like a file for the game ${game}.` };
}

function refuseAsEmpty(report: Report, game: GameId, source: string, sheets: readonly Sheet[]): void {
  const keys = sheets.flatMap(({ root, isProgram }) =>
    root.kind === 'map'
      ? root.entries.filter(({ value }) => !isProgram || isCollection(value)).map(({ key }) => key)
      : [],
  );
  const other = sheets.map((sheet) => gameOf(sheet, game)).find(Boolean);
  const found = localized((language) => formatList(keys.map(excerpt), language, 5));
  const remarks = [
    {
      ru: `здесь нет ничего для игры ${game}. Ожидается ${WANTED[game].ru}.`,
      en: `there is nothing here for the game ${game}. Expected ${WANTED[game].en}.`,
    },
    keys.length > 0 && { ru: `Найдено: ${found.ru}.`, en: `Found: ${found.en}.` },
    sheets.some(({ isProgram }) => isProgram) && {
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
function suggestGame(report: Report, game: GameId, sheets: readonly Sheet[]): void {
  const [sheet] = sheets;
  const other = sheet?.root.kind === 'list' && gameOf(sheet, game);
  if (other) report.fault({ source: sheet.root.source }, looksLike(other), { kind: 'game', game: other });
}

/** A record holds fighters too, but with their classes and things already counted in. */
function refuseRecord({ root }: Sheet): void {
  if (root.kind !== 'map' || !['checksum', 'moves'].every((name) => root.entries.some(({ key }) => key === name)))
    return;
  throw new Unreadable(
    root,
    { ru: 'это запись игры, а не сценарий.', en: 'this is a saved game, not a scenario.' },
    { kind: 'record' },
  );
}

export function understand<Id extends GameId>(
  report: Report,
  game: Id,
  sources: readonly (OpenSource & { readonly parse: Parser })[],
  { set = [] }: ScenarioOptions,
): Scenario<Id> {
  const reader = new READERS[game](report);
  for (const { index, name, text, role, parse } of sources) {
    report.attempt(() => {
      const faults = report.faultCount;
      const sheets = parse(text, name, report);
      sheets.forEach(refuseRecord);
      const useful = sheets.filter((sheet) => reader.take(sheet, role));
      if (useful.length === 0 && report.faultCount === faults) refuseAsEmpty(report, game, name, sheets);
      else if (report.faultCount > faults) suggestGame(report, game, sheets);
      for (const { root } of sheets) {
        if (root.kind === 'map' || useful.some((sheet) => sheet.root === root)) continue;
        report.warn(root, {
          ru: `эта часть файла пропущена: она не для игры ${game}.`,
          en: `this part of the file is skipped: it is not for the game ${game}.`,
        });
      }
    }, index);
  }
  const code = report.faultCount > 0 || set.length === 0 ? 'bad-file' : 'bad-settings';
  for (const text of set) {
    const change = parseChange(report, text);
    if (change) report.attempt(() => reader.change(change));
  }
  const settings = reader.finish();
  return { settings, warnings: report.close(code) };
}
