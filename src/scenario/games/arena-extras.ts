import { allowedIn, type Field, formatValue } from '../../engine/fields.ts';
import { localized } from '../../engine/language.ts';
import { cleanText, excerpt, type Name } from '../../engine/names.ts';
import { isNameText, NAME_ALLOWED } from '../../engine/schema.ts';
import { THING_ABILITY_FIELDS } from '../../games/arena/fields.ts';
import { ABILITIES, type AbilityId } from '../../games/arena/rules/abilities.ts';
import { ABOUT_ALLOWED, isAboutText } from '../../games/arena/schemas.ts';
import type { Data, Entry } from '../data.ts';
import { ABILITY_KEYS, FIGHTER_EXTRAS, THING_EXTRAS } from '../design-keys.ts';
import { numeralOf, valueOrFault } from '../numbers.ts';
import type { Report } from '../report.ts';
import { isNumber } from '../rows.ts';
import type { Spellings } from '../spellings.ts';
import { isFlag, readNumber, readTranslated, reject, scaleOf, skipWithGuess } from '../values.ts';

// What a fighter or a thing has beside its stats: abilities, a team, a line of text. A list may have had such a key
// for its own purposes, so a value of another kind or in other units is skipped, and only a wrong number is a fault.

export function readAbout(report: Report, subject: string, data: Data): Name | undefined {
  return readTranslated(data, (part) =>
    part.kind === 'text' && isAboutText(part.text)
      ? cleanText(part.text)
      : reject(report, subject, part, ABOUT_ALLOWED),
  );
}

export function readTeam(report: Report, subject: string, data: Data): string | undefined {
  const isName = data.kind === 'text' && isNameText(data.text) && !isFlag(data);
  return isName ? cleanText(data.text) : reject(report, subject, data, NAME_ALLOWED);
}

/** Reads the abilities of one list. */
export class ListAbilities {
  private readonly report: Report;
  private readonly fields: Readonly<Record<AbilityId, Field>>;
  /** Shares that have no % sign. */
  private readonly bare: { id: AbilityId; subject: string; given: Entry; size: number }[] = [];

  constructor(report: Report, fields: Readonly<Record<AbilityId, Field>>) {
    this.report = report;
    this.fields = fields;
  }

  read(subject: string, id: AbilityId, given: Entry): number | undefined {
    const field = this.fields[id];
    const value = readNumber(this.report, subject, given, field);
    const numeral = given.value.kind === 'text' ? numeralOf(given.value.text) : undefined;
    if (value && numeral && !numeral.percent && field.kind === 'chance' && !field.typed && !scaleOf(given))
      this.bare.push({ id, subject, given, size: Math.abs(numeral.value) });
    return value;
  }

  /** In a column of 1, 5 and 10, the 1 is 100% like any bare chance, which its author will not expect. */
  warnOfFractionsAmongPercents(): void {
    const inPercent = new Set(this.bare.flatMap(({ id, size }) => (size > 1 ? id : [])));
    for (const { id, subject, given, size } of this.bare) {
      if (size > 1 || !inPercent.has(id)) continue;
      const read = localized((language) => formatValue(this.fields[id], size, language));
      this.report.once(given, `scale ${id}`)?.warn(given.value, {
        ru: `${subject}: число без знака % прочитано как доля, то есть ${read.ru}. Если это проценты, допишите %.`,
        en: `${subject}: with no % sign this is read as a fraction, so it is ${read.en}. If it is a percent, add a %.`,
      });
    }
  }
}

/** `rage: 50` is a game's own points, and `poison: 10%` its own chance. `dodge: 150%` is in our units, and wrong. */
function isInOtherUnits(field: Field, given: Entry): boolean {
  const text = given.value.kind === 'text' ? given.value.text : '';
  const numeral = numeralOf(text);
  if (!numeral || numeral.value <= 0) return false;
  if (field.kind === 'chance' && (numeral.percent || scaleOf(given))) return false;
  return typeof valueOrFault(field, text, scaleOf(given)) !== 'number';
}

type Extra = AbilityId | 'team' | 'about';

interface Cell {
  readonly owner: object;
  readonly subject: string;
  readonly key: Extra;
  readonly given: Entry;
}

/** Reads the extras of one list of fighters or of things. */
export class ListExtras {
  private readonly report: Report;
  private readonly keys: Spellings<Extra>;
  private readonly fields: Readonly<Record<AbilityId, Field>>;
  private readonly abilities: ListAbilities;
  /** Every row repeats the same unknown keys. */
  private readonly guesses = new Map<string, string | undefined>();
  private readonly cells: Cell[] = [];
  private readonly isDesigned: boolean;

  /** `isDesigned` says that the scenario has classes of its own, so its abilities are surely meant for us. */
  constructor(report: Report, of: 'fighters' | 'things', isDesigned: boolean) {
    this.report = report;
    this.isDesigned = isDesigned;
    this.keys = of === 'things' ? THING_EXTRAS : FIGHTER_EXTRAS;
    this.fields = of === 'things' ? THING_ABILITY_FIELDS : ABILITIES;
    this.abilities = new ListAbilities(report, this.fields);
  }

  /** Whether an entry is for `fill` to read, or to warn of as a slip. */
  readonly claims = ({ key, value, isDefault = false }: Entry): boolean =>
    isDefault || this.keys.find(key) !== undefined || this.isSlip(key, value);

  /** `owner` gets its extras at `settle`. */
  fill(owner: object, subject: string, entries: readonly Entry[]): void {
    const seen = new Set<Extra>();
    // Whatever the order of the columns, the settings are the same.
    const rank = ({ key }: Entry): number => this.keys.keys.indexOf(this.keys.find(key) ?? 'team');
    for (const given of entries.toSorted((a, b) => rank(a) - rank(b))) {
      const key = this.keys.find(given.key);
      if (given.value.kind === 'null' || (given.isDefault && (!key || seen.has(key)))) continue;
      if (!key || seen.has(key)) {
        skipWithGuess(this.report, given, key ? undefined : this.guess(given.key));
        continue;
      }
      seen.add(key);
      this.cells.push({ owner, subject: `${subject}, ${key}`, key, given });
    }
  }

  settle(): void {
    // A constructor's default is the program's own affair, unless some call in the list gives that argument.
    const meant = new Set(this.cells.flatMap(({ key, given }) => (given.isDefault ? [] : key)));
    if (!this.isDesigned) this.skipOtherUnits(meant);
    for (const { owner, subject, key, given } of this.cells) {
      const value = meant.has(key) ? this.read(subject, key, given) : undefined;
      if (value !== undefined) Object.assign(owner, { [key]: value });
    }
    this.abilities.warnOfFractionsAmongPercents();
  }

  /** One number in other units tells of its whole column: beside a rage of 25, a rage of 10 is not 1000%. */
  private skipOtherUnits(meant: Set<Extra>): void {
    for (const { subject, key, given } of this.cells) {
      if (key === 'team' || key === 'about' || !meant.has(key) || !isInOtherUnits(this.fields[key], given)) continue;
      meant.delete(key);
      const [name, expected] = [excerpt(given.key), allowedIn(this.fields[key])];
      const mayBePercent = this.fields[key].typed === 'fraction';
      this.report.warn(given.value, {
        ru: `${subject}: число не подходит, поэтому «${name}» пропущено во всём списке. Ожидается ${expected.ru}.${mayBePercent ? ' Если это проценты, допишите %.' : ''}`,
        en: `${subject}: the number does not fit, so "${name}" is skipped in the whole list. Expected ${expected.en}.${mayBePercent ? ' If it is a percent, add a %.' : ''}`,
      });
    }
  }

  private guess(key: string): string | undefined {
    if (!this.guesses.has(key) && !this.report.isFlooded) this.guesses.set(key, this.keys.near(key));
    return this.guesses.get(key);
  }

  private isSlip(key: string, value: Data): boolean {
    const meant = this.guess(key);
    return !!meant && (ABILITY_KEYS.find(meant) ? isNumber(value) : value.kind === 'text');
  }

  private read(subject: string, key: Extra, given: Entry): Name | number | undefined {
    const { report } = this;
    const { value } = given;
    const read = (to: Report): Name | number | undefined => {
      if (key === 'team') return readTeam(to, subject, value);
      return key === 'about' ? readAbout(to, subject, value) : this.abilities.read(subject, key, given);
    };
    const isText = key === 'team' || key === 'about';
    if (isText ? report.passes(read) : isNumber(value)) return read(report);
    const expected = isText ? { team: NAME_ALLOWED, about: ABOUT_ALLOWED }[key] : allowedIn(this.fields[key]);
    const name = excerpt(given.key);
    return report.once(given, `other kind ${given.key}`)?.warn(value, {
      ru: `${subject}: «${name}» пропущено. Ожидается ${expected.ru}.`,
      en: `${subject}: "${name}" is skipped. Expected ${expected.en}.`,
    });
  }
}
