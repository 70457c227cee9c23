import { fold, type Localized, localized } from '../../engine/language.ts';
import { cleanText, excerpt, nameIn, spellings } from '../../engine/names.ts';
import { nearest } from '../../engine/suggest.ts';
import { onlyAbilities } from './rules/abilities.ts';
import type { FighterSettings, ThingData, ThingSettings } from './types.ts';

export function filledIn(thing: ThingSettings): ThingData {
  const { name, protection = 0, attack = 0, life = 0, about } = thing;
  return { name, protection, attack, life, ...onlyAbilities(thing), ...(about && { about }) };
}

export interface WardrobeFault {
  /** Indexes into the fighters, and into that fighter's things. */
  readonly fighter: number;
  readonly thing: number;
  readonly text: Localized;
}

/** Each guess reads the whole armoury. */
const MOST_GUESSES = 20;

function alreadyWorn(wanted: string): Localized {
  return {
    ru: `вещь «${excerpt(wanted)}» уже надета. Одну вещь носит один боец.`,
    en: `"${excerpt(wanted)}" is already worn. A thing has one wearer.`,
  };
}

function notInArmoury(wanted: string, armoury: readonly ThingData[]): Localized {
  const guess = nearest(
    wanted,
    armoury.map(({ name }) => nameIn(name, 'ru')),
  );
  return {
    ru: `в оружейной (things) нет вещи «${excerpt(wanted)}».${guess ? ` Может быть, «${guess}»?` : ''}`,
    en: `the armoury (things) has no "${excerpt(wanted)}".${guess ? ` Did you mean "${guess}"?` : ''}`,
  };
}

/** Finds the armoury things that fighters ask for by name. Each can be worn once; namesakes go out in order. */
export function handOut(
  fighters: readonly FighterSettings[],
  armoury: readonly ThingData[],
): { worn: (ThingData[] | undefined)[]; faults: WardrobeFault[] } {
  const shelves = new Map<string, ThingData[]>();
  for (const thing of armoury.toReversed()) {
    const shelf = shelves.get(fold(nameIn(thing.name, 'ru'))) ?? [];
    shelf.push(thing);
    for (const spelling of spellings(thing.name)) shelves.set(spelling, shelf);
  }
  const faults: WardrobeFault[] = [];
  const worn = fighters.map((entry, fighter) =>
    entry.things?.flatMap((wanted, thing) => {
      if (typeof wanted !== 'string') return [filledIn(wanted)];
      const shelf = shelves.get(fold(cleanText(wanted)));
      const found = shelf?.pop();
      if (found) return [found];
      const cause = shelf ? alreadyWorn(wanted) : notInArmoury(wanted, faults.length < MOST_GUESSES ? armoury : []);
      faults.push({
        fighter,
        thing,
        text: localized((language) => `${nameIn(entry.name, language)}: ${cause[language]}`),
      });
      return [];
    }),
  );
  return { worn, faults };
}
