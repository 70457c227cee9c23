import { fold } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import { nearest } from '../engine/suggest.ts';

export function wordsIn(text: string): ReadonlySet<string> {
  return new Set(text.match(/\S+/g));
}

/** Words that qualify a key without changing what it means: `base_attack`, `Бонус к атаке`, `Health pts`. */
const QUALIFIERS = wordsIn(`base basic bonus additional add extra plus initial start starting points point pts units
  value percent percentage pct perc list of the my your ваш ваше thing item персонажа бойца
  предмета базовый базовая базовое бонус к доп дополнительное дополнительная дополнительный
  начальное очки очков ед единиц шт процент проценты процентов процентах в список`);

/** More of them, which are less sure: `attack_boost`, `hp_level`. */
const LOOSE_QUALIFIERS = wordsIn(`boost buff increase gain added up amount level lvl rate stat score total current cur
  self s and уровень запас прибавка`);

/** Real words of other games that lie one letter from ours. They are unknown keys, not slips. */
const NO_SLIPS = wordsIn(`xp mp sp ap pp dex dead armed game time date note size stealth wealth age race range mind term
  мп хз вес пол сан тир ряд скорость`);

const LONGEST_KEY = 100;
const MOST_REMEMBERED = 1000;

/** The words of a key, however it is cased or joined: `heroStats`, `HERO_STATS`, `hero stats`. */
export function wordsOf(text: string): string[] {
  const spaced = text.slice(0, LONGEST_KEY).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return fold(spaced).match(/[\p{L}\d№]+/gu) ?? [];
}

/** `Защита, %` and `Health (hp)` without their units. Thousands are no mere unit, so such a key stays unknown. */
function withoutUnit(text: string): string {
  return /тыс|thousand/i.test(text) ? text : text.replace(/(?<=.)[,([/].*/s, '');
}

/** Spellings that are likely and no more, so that a run says how it has read them. */
interface Loose<Key extends string> {
  /** Words for whoever has the key, which may stand beside it: `hero_hp`. */
  readonly owners: string;
  readonly table: Readonly<Partial<Record<Key, string>>>;
}

/** A set of keys with the ways in which people spell them. */
export class Spellings<Key extends string> {
  readonly keys: readonly Key[];
  private readonly known = new Map<string, Key>();
  private readonly likely = new Map<string, Key>();
  private readonly owners?: ReadonlySet<string>;
  private readonly written: string[] = [];
  /** Every row of a long list repeats the same few keys. */
  private readonly recent = new Map<string, { key?: Key; isLoose: boolean }>();

  /** Each key comes with its other spellings, set apart by spaces. */
  constructor(table: Readonly<Record<Key, string>>, loose?: Loose<NoInfer<Key>>) {
    this.keys = keysOf(table);
    this.owners = loose && wordsIn(loose.owners);
    for (const key of this.keys) {
      for (const spelling of wordsIn(loose?.table[key] ?? '')) this.likely.set(wordsOf(spelling).join(''), key);
      for (const spelling of [key, ...wordsIn(table[key])]) {
        this.known.set(wordsOf(spelling).join(''), key);
        this.written.push(spelling);
      }
    }
  }

  /** The key that a user's text stands for, in any case, language or synonym, with or without a unit. */
  find(text: string): Key | undefined {
    if (text.length > LONGEST_KEY) return undefined;
    if (this.recent.size > MOST_REMEMBERED) this.recent.clear();
    if (!this.recent.has(text)) {
      const sure = this.search(text);
      this.recent.set(text, { key: sure ?? this.guess(text), isLoose: !sure });
    }
    return this.recent.get(text)?.key;
  }

  /** Whether `find` knows this text only by a likely spelling. */
  isLoose(text: string): boolean {
    return this.find(text) !== undefined && this.recent.get(text)?.isLoose === true;
  }

  /** Takes qualifiers off either end a word at a time, since one may be part of the key: `thing_hit_points`. */
  private guess(text: string): Key | undefined {
    const { owners } = this;
    if (!owners) return undefined;
    const words = wordsOf(withoutUnit(text)).filter((word) => !owners.has(word) && !LOOSE_QUALIFIERS.has(word));
    const isCore = (word: string): boolean => !QUALIFIERS.has(word);
    const [first, last] = [words.findIndex(isCore), words.findLastIndex(isCore)];
    for (let from = 0; from <= first; from++) {
      for (let to = words.length; to > last; to--) {
        const core = words.slice(from, to).join('');
        const key = this.known.get(core) ?? this.likely.get(core);
        if (key) return key;
      }
    }
    return undefined;
  }

  private search(text: string): Key | undefined {
    const exact = this.known.get(wordsOf(text).join(''));
    if (exact) return exact;
    const words = wordsOf(withoutUnit(text));
    const bare = words.filter((word) => !QUALIFIERS.has(word));
    const [first, ...others] = bare.map((word) => this.known.get(word));
    const agreed = others.every((key) => key === first) ? first : undefined;
    return this.known.get(words.join('')) ?? this.known.get(bare.join('')) ?? agreed;
  }

  /** The one key that is among the words of a longer name: `hero_stats`, `Бойцы 7 «Б»`. */
  within(text: string): Key | undefined {
    const found = new Set(wordsOf(text).flatMap((word) => this.known.get(word.replace(/\d+$/, '')) ?? []));
    return found.size === 1 ? [...found][0] : undefined;
  }

  /** The spelling that an unknown text is probably a slip for. */
  near(text: string): string | undefined {
    const word = wordsOf(withoutUnit(text)).join('_');
    return NO_SLIPS.has(word) ? undefined : nearest(word, this.written);
  }
}
