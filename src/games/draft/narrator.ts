import { countEn, countRu, formatList } from '../../engine/format.ts';
import type { Side } from '../../engine/game.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { Line, Narrator } from '../../engine/narration.ts';
import type { Random } from '../../engine/random.ts';
import { MOST_THINGS_WORN } from '../arena/fields.ts';
import { classNameOf } from '../arena/fighter-class.ts';
import { battleNarrator } from '../arena/narrator.ts';
import type { DraftEvent, DraftRefusal, DraftSetup } from './types.ts';

interface DraftWords {
  takes: Record<Side, string>;
  equip(thing: string, wearer: string): string;
  battle: string;
  wins: Record<Side, string>;
  /** In a draft of two people. A name is never declined. */
  named: Record<'takes' | 'wins', (name: string) => string>;
  summary(survivors: string, blows: number): string;
}

const WORDS: Record<Language, DraftWords> = {
  ru: {
    takes: { player: 'Ваш выбор', computer: 'Выбор компьютера' },
    equip: (thing, wearer) => `${wearer} получает вещь «${thing}»`,
    battle: 'Команды собраны. К бою!',
    wins: { player: 'Ваша команда побеждает!', computer: 'Побеждает команда компьютера.' },
    named: { takes: (name) => `Выбирает ${name}`, wins: (name) => `Побеждает ${name}!` },
    summary: (survivors, blows) => `На ногах: ${survivors}. Бой занял ${countRu(blows, 'удар', 'удара', 'ударов')}.`,
  },
  en: {
    takes: { player: 'Your pick', computer: "The computer's pick" },
    equip: (thing, wearer) => `${wearer} gets the ${thing}`,
    battle: 'The teams are ready. To battle!',
    wins: { player: 'Your team wins!', computer: "The computer's team wins." },
    named: { takes: (name) => `${name} picks`, wins: (name) => `${name} wins!` },
    summary: (survivors, blows) => `Still standing: ${survivors}. The battle took ${countEn(blows, 'blow')}.`,
  },
};

const REFUSALS: Record<DraftRefusal['reason'], Localized> = {
  'pick-a-fighter': { ru: 'Сейчас выбирают бойцов, вещи будут потом.', en: 'Fighters are picked first, then things.' },
  'pick-a-thing': { ru: 'Бойцы набраны, теперь выбирают вещи.', en: 'The teams are full: now pick a thing.' },
  'fighter-gone': { ru: 'Такого бойца среди свободных нет.', en: 'That fighter is not in the pool.' },
  'thing-gone': { ru: 'Такой вещи среди свободных нет.', en: 'That thing is not in the pool.' },
  'not-your-fighter': { ru: 'Вещь можно дать только своему бойцу.', en: 'A thing goes to one of your own fighters.' },
  'hands-full': {
    ru: `Больше ${MOST_THINGS_WORN} вещей одному бойцу не унести.`,
    en: `A fighter can wear no more than ${MOST_THINGS_WORN} things.`,
  },
};

export function explainDraft({ reason }: DraftRefusal, language: Language): string {
  return REFUSALS[reason][language];
}

export function draftNarrator(setup: DraftSetup, language: Language, random: Random): Narrator<DraftEvent> {
  const words = WORDS[language];
  const tellBattle = battleNarrator(setup.fighters, language, random);
  const named = (index: number): string => nameIn(itemAt(setup.fighters, index).name, language);
  const { names } = setup;
  const ofSide = (what: 'takes' | 'wins', side: Side): string =>
    names ? words.named[what](names[side]) : words[what][side];
  const pick = (side: Side, what: string): Line[] => [
    { tone: side === 'player' ? 'heal' : 'fire', text: `${ofSide('takes', side)}: ${what}.` },
  ];

  return (event): Line[] => {
    switch (event.type) {
      case 'pick': {
        const label = nameIn(classNameOf(itemAt(setup.fighters, event.fighter)), language);
        return pick(event.side, `${named(event.fighter)}, ${label}`);
      }
      case 'equip': {
        const thing = nameIn(itemAt(setup.things, event.thing).name, language);
        return pick(event.side, words.equip(thing, named(event.wearer)));
      }
      case 'battle':
        return [{ tone: 'heading', text: words.battle }];
      case 'victory':
        return [
          { tone: names || event.side === 'player' ? 'victory' : 'fall', text: ofSide('wins', event.side) },
          { tone: 'plain', text: words.summary(formatList(event.survivors.map(named), language), event.blows) },
        ];
      default:
        return tellBattle(event);
    }
  };
}
