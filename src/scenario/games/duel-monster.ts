import type { Localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import { REPLACED_FAULT } from '../../games/dragon/monster.ts';
import type { Monster } from '../../games/dragon/types.ts';
import { type Entry, isEmpty } from '../data.ts';
import { DRAGON_KEYS } from '../keys.ts';
import { MONSTER_KEYS, MONSTER_WORDS } from '../monster-keys.ts';
import { about } from '../numbers.ts';
import type { Report } from '../report.ts';
import { givenTwice, readWord, skipWithGuess, wordIn } from '../values.ts';
import { MovesReader } from './duel-moves.ts';
import { areMoves, arePhases, arePlainlyOurs, haveChances, SAMPLES } from './duel-shapes.ts';

type Key = (typeof MONSTER_KEYS.keys)[number];

/** A search for slips is slow, and no person's dragon has more keys. */
const MOST_GUESSED = 20;

const MOVES_SKIPPED: Localized = {
  ru: 'эти ходы и фазы пропущены из-за ошибок: дракон обходится без них.',
  en: 'these moves and phases are skipped for their faults: the dragon does without them.',
};

const HOW_WRITTEN: Readonly<Record<Key, string>> = {
  moves: `moves: [${SAMPLES.move}]`,
  phases: `phases: [${SAMPLES.phase}]`,
  look: `look: ${MONSTER_WORDS.keys.join(' | ')}`,
};

/** The key that an entry's value would suit. */
export function shapeOf({ value }: Entry): 'moves' | 'phases' | undefined {
  return arePhases(value) ? 'phases' : areMoves(value) ? 'moves' : undefined;
}

function suits(key: Key, { value }: Entry): boolean {
  if (key === 'look') return MONSTER_WORDS.find(wordIn(value)) !== undefined;
  return key === 'moves' ? areMoves(value) : arePhases(value) || (value.kind === 'list' && isEmpty(value));
}

/** The `moves`, `phases` and `look` of the files. They are read after the rest, which they must agree with. */
export class WrittenMonster {
  private readonly report: Report;
  private readonly given: Partial<Record<Key, Entry>> = {};
  /** They stand in a program, beside another table or in a map, or have no chances, and may be the file's own affair. */
  private isDoubtful = false;

  constructor(report: Report) {
    this.report = report;
  }

  /** Takes what is the monster's from a dragon's entries, and gives the others. */
  takeFrom(entries: readonly Entry[], isDoubtful: boolean): Entry[] {
    return entries.filter((given, index) => {
      const key = MONSTER_KEYS.find(given.key);
      const guess = key || index > MOST_GUESSED || DRAGON_KEYS.find(given.key) ? undefined : shapeOf(given);
      if (guess) skipWithGuess(this.report, given, guess);
      else if (key && !suits(key, given)) this.skip(key, given);
      else if (key) {
        const first = this.given[key];
        if (first && (isDoubtful || key === 'look'))
          this.report.leniently(() => givenTwice(this.report, `dragon.${key}`, given, first));
        else if (first) givenTwice(this.report, `dragon.${key}`, given, first);
        else this.given[key] = given;
        this.isDoubtful ||= key !== 'look' && (isDoubtful || given.value.kind === 'map');
        this.isDoubtful ||= key === 'moves' && !haveChances(given.value);
      }
      return !key && !guess;
    });
  }

  /** `replaced` is the files' numbers that own moves leave no use for, and `inherited` the opponent's moves. */
  read(
    replaced: ReadonlyMap<string, Entry>,
    inherited: Monster,
  ): Monster & { look?: (typeof MONSTER_WORDS.keys)[number] } {
    const { report, given } = this;
    const look = given.look && readWord(report, 'dragon.look', given.look.value, MONSTER_WORDS);
    const read = (to: Report): Monster => {
      for (const [key, at] of given.moves ? replaced : []) to.fault(at.value, about(`dragon.${key}`, REPLACED_FAULT));
      return new MovesReader(to).read(given, inherited);
    };
    const first = given.moves ?? given.phases;
    if (!first) return { look };
    if (!this.isDoubtful || arePlainlyOurs(given) || report.passes(read)) return { look, ...read(report) };
    report.leniently(() => read(report));
    report.warn(first, MOVES_SKIPPED);
    return { look };
  }

  private skip(key: Key, given: Entry): void {
    const [name, sample] = [excerpt(given.key), HOW_WRITTEN[key]];
    this.report.warn(given, {
      ru: `«${name}» пропущено: эта настройка пишется так: ${sample}.`,
      en: `"${name}" is skipped: this setting is written as ${sample}.`,
    });
  }
}
