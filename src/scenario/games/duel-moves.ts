import type { Field } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { withoutGaps } from '../../engine/lists.ts';
import { cleanText, type Name, nameIn } from '../../engine/names.ts';
import { isTextUpTo } from '../../engine/schema.ts';
import { BELOW_FIELD, MONSTER_LIMITS, MOVE_FIELDS, monsterFaults, TEXT_ALLOWED } from '../../games/dragon/monster.ts';
import type { Monster, MonsterMove, MonsterPhase } from '../../games/dragon/types.ts';
import { type Data, type Entry, entry, scalar } from '../data.ts';
import { YES_OR_NO } from '../keys.ts';
import { MOVE_KEYS, PHASE_KEYS } from '../monster-keys.ts';
import { about, numeralOf } from '../numbers.ts';
import type { Place, Report } from '../report.ts';
import type { Spellings } from '../spellings.ts';
import {
  givenTwice,
  noSuchKey,
  readName,
  readNumber,
  readTranslated,
  reject,
  scaleOf,
  skipWithGuess,
  wordIn,
} from '../values.ts';
import { moveParts, type Part, phaseParts, SAMPLES } from './duel-shapes.ts';

// A monster's own moves and phases, from data that has their shape.

export type MoveKey = (typeof MOVE_KEYS.keys)[number];

const A_SWITCH: Localized = { ru: 'да или нет (true или false)', en: 'yes or no (true or false)' };
const A_MOVE: Localized = { ru: `ход вида ${SAMPLES.move}`, en: `a move such as ${SAMPLES.move}` };
const A_PHASE: Localized = { ru: `фаза вида ${SAMPLES.phase}`, en: `a phase such as ${SAMPLES.phase}` };
const MOVES: Localized = { ru: `список ходов: [${SAMPLES.move}]`, en: `a list of moves: [${SAMPLES.move}]` };

/** A chance or a threshold. No percent spells a third, so `1/3` is read too. */
export function readShare(
  report: Report,
  subject: string,
  given: Entry,
  field: Field,
  scale = scaleOf(given),
): number | undefined {
  const [, part, whole] = /^(\d{1,6}) ?\/ ?(\d{1,6})$/.exec('text' in given.value ? given.value.text : '') ?? [];
  const share = Number(part) / Number(whole);
  return share <= 1 ? share : readNumber(report, subject, given, field, scale);
}

export function readText(report: Report, subject: string, data: Data): Name | undefined {
  return readTranslated(data, (part) =>
    part.kind === 'text' && isTextUpTo(part.text, MONSTER_LIMITS.textLength)
      ? cleanText(part.text)
      : reject(report, subject, part, TEXT_ALLOWED),
  );
}

/** One key of a move, or nothing after a fault. */
export function readMoveValue(
  report: Report,
  subject: string,
  key: MoveKey,
  given: Entry,
  scale?: 'percent',
): MonsterMove[MoveKey] {
  const { value } = given;
  switch (key) {
    case 'name':
    case 'then':
      return readTranslated(value, (part) => readName(report, subject, part));
    case 'text':
      return readText(report, subject, value);
    case 'chance':
      return readShare(report, subject, given, MOVE_FIELDS.chance, scale);
    case 'fire': {
      const word = YES_OR_NO.find(wordIn(value));
      return word ? word === 'true' : reject(report, subject, value, A_SWITCH);
    }
    default:
      return readNumber(report, subject, given, MOVE_FIELDS[key]);
  }
}

/** In `{text: Свистит, аж уши вянут}` YAML sees a text and then a key with no value. */
function withCommasKept(entries: readonly Entry[], keys: Spellings<string>): Entry[] {
  const kept: Entry[] = [];
  for (const given of entries) {
    const last = kept.at(-1);
    const isRunOn = given.value.kind === 'null' && given.line === last?.line && !keys.find(given.key);
    if (isRunOn && last?.value.kind === 'text' && ['name', 'then', 'text'].includes(keys.find(last.key) ?? ''))
      kept[kept.length - 1] = { ...last, value: scalar(last.value, `${last.value.text}, ${given.key}`) };
    else kept.push(given);
  }
  return kept;
}

/** An empty key says nothing, but a bare `fire` must not pass for "no". */
function isBlank(key: string, { value }: Entry): boolean {
  const isNothing = value.kind === 'null' || (value.kind === 'code' && /^(null|undefined)$/.test(value.text));
  return key === 'fire' ? false : isNothing || (value.kind === 'text' && !value.text.trim());
}

/** Bare chances of one list share a scale: beside 99, a 1 is 1%. */
function scaleOfChances(parts: readonly Part[]): 'percent' | undefined {
  const chances = parts.flatMap(({ entries = [] }) => entries.filter(({ key }) => MOVE_KEYS.find(key) === 'chance'));
  const numerals = chances.flatMap(({ value }) => (value.kind === 'text' && numeralOf(value.text)) || []);
  return numerals.some(({ value, percent }) => !percent && value > 1) ? 'percent' : undefined;
}

function tooMany(most: number): Localized {
  return { ru: `в списке больше ${most} записей.`, en: `the list has more than ${most} entries.` };
}

export class MovesReader {
  private readonly report: Report;
  private readonly faultsBefore: number;
  /** By the paths that `monsterFaults` gives. */
  private readonly places = new Map<string, { at: Place; subject: string }>();
  /** Lists with a chance or a whole move that could not be read, whose sums say nothing. */
  private readonly unsummed = new Set<string>();

  constructor(report: Report) {
    this.report = report;
    this.faultsBefore = report.faultCount;
  }

  /** `inherited` is what the phases follow if there are no `moves`. The result is of no use after a fault. */
  read({ moves, phases }: { moves?: Entry; phases?: Entry }, inherited: Monster): Monster {
    const own: Monster = withoutGaps({
      moves: moves && this.readMoves('moves', 'dragon.moves', moves),
      phases: phases && this.readPhases(phases),
    });
    const isWhole = this.report.faultCount === this.faultsBefore;
    for (const { path, text } of monsterFaults({ moves: inherited.moves, ...own })) {
      const isStranded = typeof path.at(-1) === 'number';
      if (this.unsummed.has(path.join('.')) || (isStranded && !isWhole)) continue;
      const place = this.places.get(path.join('.')) ?? this.places.get(path.slice(0, -1).join('.'));
      const at = place?.at ?? phases;
      if (at) this.report.fault(at, about(place?.subject ?? 'dragon.phases', text));
    }
    return own;
  }

  /** A near miss is a fault whatever its value, since a move without that key is another move. */
  private known<Key extends string>(subject: string, { entries = [] }: Part, keys: Spellings<Key>): Map<Key, Entry> {
    const known = new Map<Key, Entry>();
    for (const given of withCommasKept(entries, keys)) {
      const key = keys.find(given.key);
      const first = key && known.get(key);
      if (first) givenTwice(this.report, subject, given, first);
      else if (!key && keys.near(given.key)) this.report.fault(given, about(subject, noSuchKey(given.key, keys)));
      else if (!key) skipWithGuess(this.report, given, undefined);
      else if (!isBlank(key, given)) known.set(key, given);
    }
    return known;
  }

  private readMoves(path: string, subject: string, given: Entry): MonsterMove[] {
    const parts = moveParts(given.value);
    this.places.set(path, { at: given, subject });
    if (parts.length === 0 || parts.length > MONSTER_LIMITS.moves) {
      if (parts.length === 0) reject(this.report, subject, given.value, MOVES);
      else this.report.fault(given, about(subject, tooMany(MONSTER_LIMITS.moves)));
      this.unsummed.add(path);
      return [];
    }
    const scale = scaleOfChances(parts);
    return parts.map((part, index) => this.readMove(path, index, `${subject}.${index + 1}`, part, scale));
  }

  private readMove(list: string, index: number, position: string, part: Part, scale?: 'percent'): MonsterMove {
    const { report } = this;
    const path = `${list}.${index}`;
    const isChanceSlip = ({ key }: Entry): boolean =>
      !MOVE_KEYS.find(key) && MOVE_KEYS.find(MOVE_KEYS.near(key) ?? '') === 'chance';
    if (!part.entries || part.entries.some(isChanceSlip)) this.unsummed.add(list);
    // A move that has no name takes its position, so that the other checks can go on.
    if (!part.entries) return reject(report, position, part.data, A_MOVE) ?? { name: position };

    const known = this.known(position, part, MOVE_KEYS);
    const label = scalar(part.at, part.label ?? '', part.label === undefined ? 'null' : 'text');
    const written = known.get('name')?.value ?? label;
    const name = readTranslated(written, (data) => readName(report, `${position}.name`, data));
    const subject = name ? `dragon.moves.${nameIn(name, 'ru')}` : position;
    this.places.set(path, { at: part.at, subject });
    const move: Record<string, unknown> = {};
    for (const [key, given] of known) {
      if (key === 'name') continue;
      this.places.set(`${path}.${key}`, { at: given.value, subject: `${subject}.${key}` });
      move[key] = readMoveValue(report, `${subject}.${key}`, key, given, scale);
      if (key === 'chance' && move[key] === undefined) this.unsummed.add(list);
    }
    return { name: name ?? position, ...withoutGaps(move) };
  }

  private readPhases(given: Entry): MonsterPhase[] {
    const parts = phaseParts(given.value);
    if (parts.length > MONSTER_LIMITS.phases)
      return this.report.fault(given, about('dragon.phases', tooMany(MONSTER_LIMITS.phases))) ?? [];
    return parts.map((part, index) => {
      const [path, subject] = [`phases.${index}`, `dragon.phases.${index + 1}`];
      if (!part.entries) {
        this.unsummed.add(`${path}.moves`);
        return reject(this.report, subject, part.data, A_PHASE) ?? { below: Number.NaN, moves: [] };
      }
      const known = this.known(subject, part, PHASE_KEYS);
      const needed = (key: 'below' | 'moves'): Entry =>
        known.get(key) ?? entry(part.at, key, scalar(part.at, '', 'null'));
      const text = known.get('text');
      this.places.set(`${path}.below`, { at: needed('below').value, subject: `${subject}.below` });
      return withoutGaps({
        below: readShare(this.report, `${subject}.below`, needed('below'), BELOW_FIELD) ?? Number.NaN,
        moves: this.readMoves(`${path}.moves`, `${subject}.moves`, needed('moves')),
        text: text && readText(this.report, `${subject}.text`, text.value),
      });
    });
  }
}
