import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import type { LifeboatState } from '../../games/lifeboat/types.ts';
import { useLanguage } from '../../views/language.ts';

function adviceOn({ seats, voyage }: LifeboatState): Localized {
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

/** A voyage's goal, and the way out of the danger at hand. */
export function Lookout({ state }: { state: LifeboatState }): VNode {
  const { say } = useLanguage();
  return <p class="lookout name">{say(adviceOn(state))}</p>;
}
