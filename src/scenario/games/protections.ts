import type { Field } from '../../engine/fields.ts';
import { formatPercent } from '../../engine/format.ts';
import type { Entry } from '../data.ts';
import { about, numeralOf, scaleInDoubt, shifted } from '../numbers.ts';
import type { Report } from '../report.ts';
import { readNumber, scaleOf } from '../values.ts';

interface Pending {
  readonly owner: { protection?: number };
  readonly subject: string;
  readonly given: Entry;
  /** The size of a number that has no % sign, or else 0. */
  readonly bare: number;
}

/** The protections of one list. Its bare numbers share a scale, so none can be read until all are seen. */
export class Protections {
  private readonly pending: Pending[] = [];

  add(owner: Pending['owner'], subject: string, given: Entry): void {
    const numeral = given.value.kind === 'text' ? numeralOf(given.value.text) : undefined;
    this.pending.push({ owner, subject, given, bare: numeral && !numeral.percent ? Math.abs(numeral.value) : 0 });
  }

  settle(report: Report, field: Field): void {
    const sizes = this.pending.flatMap(({ given, bare }) => (bare > 0 && !scaleOf(given) ? [bare] : []));
    const arePercents = sizes.some((size) => size > 1);
    const areOnes = sizes.every((size) => size === 1);
    for (const { owner, subject, given, bare } of this.pending) {
      // Among percents, a small number is in doubt only if it would also do as a fraction.
      const inDoubt = bare > 0 && !scaleOf(given) && (arePercents ? bare < 1 && bare <= field.max : areOnes);
      if (inDoubt && given.value.kind === 'text') {
        report.fault(given.value, about(subject, scaleInDoubt(given.value.text)));
        continue;
      }
      const value = readNumber(report, subject, given, field, scaleOf(given) ?? (arePercents ? 'percent' : 'fraction'));
      if (value !== undefined) owner.protection = value;
    }
    this.warnOfTinyPercents(report);
  }

  /** `0,1` under `Защита, %` is what it says, 0.1%, but its author may well have meant 10%. */
  private warnOfTinyPercents(report: Report): void {
    const marked = this.pending.filter(({ given, bare }) => bare > 0 && scaleOf(given));
    const [first] = marked;
    if (!first || marked.some(({ bare }) => bare >= 1)) return;
    const fraction = shifted(first.bare, -2);
    report.warn(first.given.value, {
      ru: `${first.subject}: в названии столбца стоит %, поэтому прочитано ${formatPercent(fraction, 'ru')}. Если это доли, уберите %.`,
      en: `${first.subject}: the column's name has a %, so this is read as ${formatPercent(fraction, 'en')}. If these are fractions, remove the %.`,
    });
  }
}
