import { type Localized, localized } from '../../engine/language.ts';
import { listOfNames, nameIn } from '../../engine/names.ts';
import { crew } from '../../games/lifeboat/defaults.ts';
import type { LifeboatRules, LifeboatSetup, LifeboatState } from '../../games/lifeboat/types.ts';
import type { Choice } from '../kit/controls.tsx';

export const MODES: readonly Choice<LifeboatRules>[] = [
  {
    value: 'classic',
    icon: 'game-icons:paper-boat',
    title: { ru: 'Классика', en: 'Classic' },
    about: {
      ru: 'Без цели и без спешки, пока лодка не опустеет.',
      en: 'No goal and no hurry, until the boat is empty.',
    },
  },
  {
    value: 'voyage',
    icon: 'game-icons:big-wave',
    title: { ru: 'Плавание', en: 'Voyage' },
    about: { ru: 'Довезите всех до берега сквозь волны.', en: 'Bring everyone ashore through the waves.' },
  },
];

/** The first few names, unless it is the usual crew. */
export function ownCrew(setup: LifeboatSetup, most: number): Localized | undefined {
  const names = setup.crew.map(({ name }) => name);
  return JSON.stringify(setup.crew) === JSON.stringify(crew) ? undefined : listOfNames(names, most);
}

/** For "My games". */
export function aboutBoat(setup: LifeboatSetup): Localized {
  const mode = MODES.find(({ value }) => value === setup.rules)?.title;
  const names = ownCrew(setup, 2);
  return localized((language) => `${mode?.[language].toLowerCase()}${names ? `, ${names[language]}` : ''}`);
}

export const OPENING: Localized = {
  ru: 'Корабль пошёл ко дну, а лодка пока нет. Выберите команду, а потом того, кто её исполнит.',
  en: 'The ship has gone down, and the boat has not yet. Choose a command, then who carries it out.',
};

const SHARED: readonly Localized[] = [
  {
    ru: 'Гребок стоит единицу силы. У кого сил не осталось, тот падает за борт, и его место потеряно.',
    en: 'A stroke costs 1 strength. Whoever has none left goes overboard, and that seat is lost.',
  },
  {
    ru: 'Если нападающий не слабее противника, они меняются местами. Сил драка не отнимает.',
    en: 'An attacker who is at least as strong as the target swaps seats with them. A fight costs no strength.',
  },
];

export const RULES_TEXT: Readonly<Record<LifeboatRules, readonly Localized[]>> = {
  classic: [
    ...SHARED,
    {
      ru: 'Лечение прибавляет единицу силы. Новичок садится на новое место на корме.',
      en: 'Healing gives 1 strength. A newcomer takes a new seat in the stern.',
    },
  ],
  voyage: [
    { ru: 'Чтобы победить, нужно довезти до берега всех.', en: 'To win, bring everyone to the shore.' },
    ...SHARED,
    {
      ru: 'Лечение прибавляет единицу силы и тратит один припас.',
      en: 'Healing gives 1 strength and uses a provision.',
    },
    {
      ru: 'Волну видно заранее. После хода она отнимает единицу силы у того, кто окажется под ней. Чем ближе к корме, тем чаще волны, а места 1 и 2 всегда сухие. Слабого спасает драка: сильный отнимает у него место под волной.',
      en: 'A wave is announced. After the move it takes 1 strength from whoever then sits there. Waves favour the stern, and seats 1 and 2 stay dry. A fight can rescue the weak: someone stronger takes the seat under the wave.',
    },
  ],
};

/** A voyage's goal, and the way out of the danger at hand. */
export function adviceOn({ seats, voyage }: LifeboatState): Localized {
  const threatened = voyage?.wave ? seats[voyage.wave - 1] : undefined;
  if (!threatened) {
    return seats.includes(null)
      ? { ru: 'Всех уже не довезти: спасите остальных.', en: 'Not everyone will land now: save the rest.' }
      : {
          ru: 'Цель — довезти до берега всех. Гребок и волна отнимают по единице силы.',
          en: 'The goal is to land everyone. A stroke or a wave takes 1 strength.',
        };
  }
  const [ru, en] = [nameIn(threatened.name, 'ru'), nameIn(threatened.name, 'en')];
  return threatened.strength === 1
    ? {
        ru: `${ru} не выдержит волны! Спасёт лечение или драка: сильный займёт это место.`,
        en: `${en} will be washed away! Heal, or have someone stronger fight for that seat.`,
      }
    : {
        ru: 'Цель — довезти всех. От волны спасает драка: сильный займёт место слабого.',
        en: 'The goal is to land everyone. To rescue someone, fight for their seat under the wave.',
      };
}
