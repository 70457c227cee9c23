import { LANGUAGES, type Localized } from '../../engine/language.ts';
import { isSameData, keysOf, withoutGaps } from '../../engine/lists.ts';
import { excerpt, toJsonIn } from '../../engine/names.ts';
import { lookOf } from '../../games/dragon/looks.ts';
import { isReplaced, REPLACED_FAULT } from '../../games/dragon/monster.ts';
import { withMonster } from '../../games/dragon/monster-edits.ts';
import { DUEL_FIELDS, duelSetup } from '../../games/dragon/settings.ts';
import { duelTunables, type Duellist as Side, withStat } from '../../games/dragon/tunables.ts';
import { type DragonStats, DUEL_RULES, type DuelSettings, type OpponentId } from '../../games/dragon/types.ts';
import { type Change, keyIn, monsterPath, withNumber, wrongPath } from '../changes.ts';
import { type Data, type Entry, isCollection } from '../data.ts';
import { DRAGON_KEYS, DUEL_KEYS, DUEL_RULES_WORDS, HERO_KEYS, OPPONENT_WORDS, SIDE_KEYS } from '../keys.ts';
import { MONSTER_KEYS, MONSTER_WORDS } from '../monster-keys.ts';
import { about, numeralOf } from '../numbers.ts';
import type { Report } from '../report.ts';
import { isRecord, type Row, rowsOf, valuesOf, withStatsOpened } from '../rows.ts';
import { GameReader, readSections, type TopLevel } from '../sections.ts';
import { type Spellings, wordsOf } from '../spellings.ts';
import { A_MAP, knownEntries, readName, readWord, reject, skipWithGuess } from '../values.ts';
import { MonsterChanges } from './duel-changes.ts';
import { shapeOf, WrittenMonster } from './duel-monster.ts';
import { isMoveTable, tableAsMonster } from './duel-shapes.ts';

type Role = Side | 'rules' | 'opponent' | 'table' | 'stray' | 'outdented' | `${Side}.${string}`;

const MOST_LIKELY_POTIONS = 19;
const STAT_KEYS: Readonly<Record<Side, Spellings<string>>> = { hero: HERO_KEYS, dragon: DRAGON_KEYS };

/** `hero.hp`, `hero_hp` or `здоровье героя`: a side and its stat in one key. */
function flatKey(key: string): { side: Side; stat: string } | undefined {
  const side = SIDE_KEYS.within(key);
  const rest = wordsOf(key).filter((word) => !SIDE_KEYS.find(word));
  return side && rest.length > 0 ? { side, stat: rest.join('_') } : undefined;
}

/** The cell that says whose row it is. */
function sideCell({ entries = [] }: Row): { side: Side; cell: Entry } | undefined {
  const cells = entries.flatMap((cell) => {
    const side = cell.value.kind === 'text' && SIDE_KEYS.find(cell.value.text);
    return side ? [{ side, cell }] : [];
  });
  return cells.find(({ cell }) => HERO_KEYS.find(cell.key) !== 'name') ?? cells[0];
}

export function isDuelTable(data: Data): boolean {
  return data.kind === 'list' && rowsOf(data).some((row) => row.data.kind !== 'text' && sideCell(row));
}

/** A dict tells all of its side, while `Hero('Ян')` leaves the rest to what its class writes down. */
function hasStat(record: Data | undefined, side: Side, stat: string): boolean {
  if (record?.kind !== 'map') return false;
  return !record.maker || valuesOf(record, STAT_KEYS[side], stat).length > 0;
}

function roleOf(given: Entry, top: TopLevel, described: ReadonlyMap<unknown, Data>): Role | undefined {
  const { key, value } = given;
  const flat = flatKey(key);
  const own = flat?.side === 'dragon' ? MONSTER_KEYS.find(flat.stat) : undefined;
  if (own && own === shapeOf(given)) return `dragon.${own}`;
  if (!top.isProgram && described.has('dragon') && MONSTER_KEYS.find(key) && shapeOf(given)) return 'outdented';
  const known = DUEL_KEYS.find(key);
  if (known) return known === 'opponent' && isRecord(value) ? 'dragon' : known;
  if (isDuelTable(value)) return described.has('hero') || described.has('dragon') ? undefined : 'table';
  if (isCollection(value)) return isRecord(value) ? SIDE_KEYS.within(key) : undefined;
  const stat = flat && STAT_KEYS[flat.side].find(flat.stat);
  // Beside a dict for the hero, a program's `hero_hp` is only a working copy.
  if (top.isProgram)
    return stat && !hasStat(described.get(flat.side), flat.side, stat) ? `${flat.side}.${stat}` : undefined;
  if (flat) return `${flat.side}.${stat ?? flat.stat}`;
  const stray = HERO_KEYS.find(key) ?? DRAGON_KEYS.find(key);
  return stray && stray !== 'name' ? 'stray' : undefined;
}

/** `heal_potion: 4` is four potions, but `heal_potion: 500` is more likely what one of them heals. */
function mayBeHealing({ key, value }: Entry): boolean {
  return HERO_KEYS.isLoose(key) && value.kind === 'text' && (numeralOf(value.text)?.value ?? 0) > MOST_LIKELY_POTIONS;
}

function countOrHealing({ key }: Entry): Localized {
  return {
    ru: `неясно, «${excerpt(key)}» — это число зелий или сила одного зелья. Назовите ключ potions или heal.`,
    en: `it is unclear whether "${excerpt(key)}" is the number of potions or what one heals. Call it potions or heal.`,
  };
}

function withChoice(report: Report, duel: DuelSettings, key: 'rules' | 'opponent', { value }: Entry): DuelSettings {
  const words: Spellings<string> = key === 'rules' ? DUEL_RULES_WORDS : OPPONENT_WORDS;
  return { ...duel, [key]: readWord(report, key, value, words) };
}

function withValue(report: Report, duel: DuelSettings, side: Side, key: string, given: Entry): DuelSettings {
  const path = `${side}.${key}`;
  if (key !== 'name') return withNumber(report, path, given, duel, duelTunables({}).at(path));
  return withStat(duel, side, key, readName(report, path, given.value));
}

/** Whether a file has this monster as `init` wrote it out. */
function isWrittenOut(written: Partial<DragonStats>, dragon: DragonStats): boolean {
  const { name, look, moves, phases } = written;
  const whole = { name: dragon.name, look: lookOf(dragon), moves: dragon.moves, phases: dragon.phases };
  return LANGUAGES.some((language) => isSameData({ name, look, moves, phases }, JSON.parse(toJsonIn(whole, language))));
}

export class DuelReader extends GameReader<DuelSettings> {
  private files: DuelSettings = {};
  private changes: DuelSettings = {};
  private readonly monster = new WrittenMonster(this.report);
  private readonly edits = new MonsterChanges(this.report);
  /** Where the files, and then the changes, give the numbers that own moves replace. */
  private readonly replaced = { files: new Map<string, Entry>(), changes: new Map<string, Entry>() };
  /** The files' phases may follow the moves of an opponent that only a change names. */
  private askedFor?: OpponentId;
  private isDoubtful = false;

  override survey(_: unknown, changes: readonly Change[]): void {
    const last = changes.findLast(({ path }) => path.length === 1 && DUEL_KEYS.find(path[0] ?? '') === 'opponent');
    this.askedFor = last && OPPONENT_WORDS.find(last.value.text);
  }

  take(top: TopLevel, isAlone: boolean): boolean {
    this.isDoubtful = Boolean(top.isProgram);
    if (isDuelTable(top.root)) {
      this.readTable(top.root);
      return true;
    }
    if (isMoveTable(top.root)) {
      this.monster.takeFrom(tableAsMonster(top.root), !isAlone);
      return true;
    }
    const records = top.entries.filter(({ value }) => isRecord(value));
    const described = new Map(records.map(({ key, value }) => [SIDE_KEYS.within(key), value]));
    return readSections(top, (given) => roleOf(given, top, described), this.readSection.bind(this));
  }

  override settle(): void {
    const inherited = duelSetup({ opponent: this.askedFor ?? this.files.opponent }).dragon;
    const own = this.monster.read(this.replaced.files, inherited);
    // Those beside the files' own moves have just been reported.
    if (own.moves) this.replaced.files.clear();
    this.files = { ...this.files, dragon: { ...this.files.dragon, ...own } };
  }

  change(change: Change): void {
    const { report, changes } = this;
    const [head = '', stat, ...extra] = change.path;
    if (stat === undefined && !DUEL_KEYS.find(head) && (HERO_KEYS.find(head) || DRAGON_KEYS.find(head))) {
      this.reportStray(change);
      return;
    }
    const own = monsterPath(change.path);
    if (own) {
      if (own.key !== 'look') this.edits.add(own.key, own.rest, change);
      else if (own.rest.length > 0) wrongPath(report, change, 'dragon.look');
      else
        this.changes = withStat(
          changes,
          'dragon',
          'look',
          readWord(report, 'dragon.look', change.value, MONSTER_WORDS),
        );
      return;
    }
    const key = keyIn(report, change, head, DUEL_KEYS);
    if (key === 'rules' || key === 'opponent') {
      if (stat === undefined) this.changes = withChoice(report, changes, key, change);
      else wrongPath(report, change, key);
    } else if (key && (stat === undefined || extra.length > 0))
      wrongPath(report, change, key === 'dragon' && extra.length > 1 ? 'dragon.moves.1.damage' : `${key}.hp`);
    else if (key && stat !== undefined) {
      const known = keyIn(report, change, stat, STAT_KEYS[key], key === 'dragon' ? MONSTER_KEYS : undefined);
      if (known && key === 'dragon' && isReplaced(known)) this.replaced.changes.set(known, change);
      if (known) this.changes = withValue(report, changes, key, known, change);
    }
  }

  finish(): DuelSettings {
    const choices = {
      rules: this.changes.rules ?? this.files.rules,
      opponent: this.changes.opponent ?? this.files.opponent,
    };
    this.warnOfUsualDragon();
    this.followRules(choices);
    const stats = (side: Side): object | undefined => {
      const merged = withoutGaps({ ...this.files[side], ...this.changes[side] });
      return Object.keys(merged).length > 0 ? merged : undefined;
    };
    const settings: DuelSettings = withoutGaps({ ...choices, hero: stats('hero'), dragon: stats('dragon') });
    if (settings.dragon?.moves ?? duelSetup(choices).dragon.moves) {
      for (const [key, { value }] of [...this.replaced.files, ...this.replaced.changes])
        this.report.fault(value, about(`dragon.${key}`, REPLACED_FAULT));
    }
    if (this.edits.isEmpty || this.report.faultCount > 0) return settings;
    return withMonster(settings, this.edits.madeTo(duelSetup(settings).dragon));
  }

  /** Whoever edits only the top of a file from `init` still has the old dragon under it. */
  private warnOfUsualDragon(): void {
    const { rules, opponent, dragon = {} } = this.files;
    if (!rules) return;
    const isLike = (other: DragonStats): boolean =>
      keysOf(DUEL_FIELDS.dragon).every((key) => dragon[key] === other[key]);
    const usual = DUEL_RULES.find((own) => isLike(duelSetup({ rules: own }).dragon));
    if (!usual || (!opponent && rules === usual)) return;
    const [key, value] = opponent ? ['opponent', opponent] : ['rules', rules];
    this.report.warn(
      { source: `${key}: ${value}` },
      {
        ru: `в файле остались числа обычного дракона из ${usual}, а они главнее. Удалите их или начните с init dragon --${key} ${value}.`,
        en: `the file still has the numbers of the usual ${usual} dragon, which outrank this. Delete them, or start from init dragon --${key} ${value}.`,
      },
    );
  }

  /**
   * A file from `init` spells out the defaults of the rules that it names. Played under other rules, those untouched
   * numbers would quietly keep the old dragon, so they give way to the new defaults.
   */
  private followRules(choices: DuelSettings): void {
    const { rules, opponent, dragon = {} } = this.files;
    if (!rules) return;
    const [before, after] = [duelSetup({ rules, opponent }).dragon, duelSetup(choices).dragon];
    const isRetired = (key: string): boolean => isReplaced(key) && Boolean(after.moves) && !before.moves;
    const stale = keysOf(DUEL_FIELDS.dragon).filter(
      (key) =>
        dragon[key] === before[key] &&
        (before[key] !== after[key] || isRetired(key)) &&
        this.changes.dragon?.[key] === undefined,
    );
    const isOtherMonster = choices.opponent !== opponent && before.moves && isWrittenOut(dragon, before);
    const gone = [...stale, ...(isOtherMonster ? ['name', ...MONSTER_KEYS.keys] : [])];
    if (gone.length === 0) return;
    for (const key of gone) {
      this.files = withStat(this.files, 'dragon', key, undefined);
      this.replaced.files.delete(key);
    }
    const numbers = stale.filter((key) => !isRetired(key)).map((key) => `dragon.${key}=${after[key]}`);
    const now = [...numbers, ...(gone.length > numbers.length ? ['dragon.moves'] : [])].join(', ');
    const text = {
      ru: `правила или противник не те, что в файле, поэтому его исходные числа заменены: ${now}.`,
      en: `the rules or the opponent differ from the file's, so its untouched defaults give way: ${now}.`,
    };
    this.report.warn({ source: `rules: ${rules}` }, text, { kind: 'set' });
  }

  private readSection(role: Role, given: Entry): void {
    if (role === 'table') this.readTable(given.value);
    else if (role === 'outdented') skipWithGuess(this.report, given, `dragon.${shapeOf(given)}`);
    else if (role === 'stray') this.reportStray(given);
    else if (role === 'rules' || role === 'opponent') {
      if (this.isFirst(role, given)) this.files = withChoice(this.report, this.files, role, given);
    } else if (role !== 'hero' && role !== 'dragon') {
      const side = role.startsWith('hero') ? 'hero' : 'dragon';
      this.readSide(side, [{ ...given, key: role.slice(side.length + 1) }]);
    } else if (given.value.kind === 'map') this.readSide(role, withStatsOpened(given.value.entries));
    else if (given.value.kind !== 'null') reject(this.report, role, given.value, A_MAP);
  }

  private readSide(side: Side, entries: readonly Entry[]): void {
    const stats = side === 'dragon' ? this.monster.takeFrom(entries, this.isDoubtful) : entries;
    for (const [key, given] of knownEntries(this.report, side, stats, STAT_KEYS[side])) {
      if (side === 'dragon' && isReplaced(key)) this.replaced.files.set(key, given);
      if (key === 'potions' && mayBeHealing(given)) this.report.fault(given, countOrHealing(given));
      else if (this.isFirst(`${side}.${key}`, given)) this.files = withValue(this.report, this.files, side, key, given);
    }
  }

  private readTable(table: Data): void {
    for (const row of rowsOf(table)) {
      const found = sideCell(row);
      if (found) this.readSide(found.side, row.entries?.filter((cell) => cell !== found.cell) ?? []);
      else {
        this.report.fault(row.at, {
          ru: 'неясно, чья это строка. В ней должно стоять hero (герой) или dragon (дракон).',
          en: 'it is unclear whose row this is. It must say hero or dragon.',
        });
      }
    }
  }

  private reportStray(given: Entry): void {
    const key = excerpt(given.key);
    const paths = SIDE_KEYS.keys.flatMap((side) => (STAT_KEYS[side].find(given.key) ? [`${side}.${key}`] : []));
    this.report.fault(given, {
      ru: `неясно, к кому относится «${key}». Напишите ${paths.join(' или ')}.`,
      en: `it is unclear whose "${key}" this is. Write ${paths.join(' or ')}.`,
    });
  }
}
