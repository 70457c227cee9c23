// What a match teaches its player: whether the result was choice or luck.
import { formatPercent } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { isSameData } from '../../engine/lists.ts';
import type { ThingPick } from '../../games/tournament/types.ts';
import type { PickChance } from '../../lab/tournament/chances.ts';

export type Verdict = 'won' | 'lost' | 'drawn';

/** In whole percents, as they are shown. The measurement cannot tell closer picks apart. */
const LEVEL = 2;
/** Between these neither fighter is the favourite. */
const EVEN = { least: 40, most: 60 };

export function percentOf({ points }: PickChance): number {
  return Math.round(points * 100);
}

/** Of the picks, the best first: each thing's best, declining, and the one that was made. */
export function worthShowing(chances: readonly PickChance[], made: ThingPick): PickChance[] {
  const thingOf = ({ pick }: PickChance): number | undefined => (pick.type === 'thing' ? pick.thing : undefined);
  return chances.filter(
    (chance) => isSameData(chance.pick, made) || chance === chances.find((rival) => thingOf(rival) === thingOf(chance)),
  );
}

interface Percents {
  readonly made: number;
  readonly best: number;
  readonly worst: number;
}

function ofChoice({ made, best, worst }: Percents, byChance: boolean): Localized {
  if (best - worst <= LEVEL) return { ru: 'Выбор здесь почти ничего не менял', en: 'The pick hardly mattered here' };
  if (best - made > LEVEL) {
    const { ru, en } = localized((language) => formatPercent(best / 100, language, 0));
    return { ru: `Другой выбор дал бы около ${ru}`, en: `Another pick would have given about ${en}` };
  }
  if (byChance) return { ru: 'Жребий выбрал за вас удачно', en: 'Chance picked well for you' };
  return made < best
    ? { ru: 'Ваш выбор почти не уступал лучшему', en: 'Your pick was about as good as the best' }
    : { ru: 'Лучше выбрать было нельзя', en: 'No pick was better than yours' };
}

function ofLuck({ made, best, worst }: Percents, verdict: Verdict): Localized {
  if (made >= EVEN.least && made <= EVEN.most) {
    return { ru: 'силы были почти равны, и исход решил случай', en: 'the match was near even, and luck decided it' };
  }
  if (made > EVEN.most) {
    if (verdict !== 'won') {
      return {
        ru: 'шансы были на вашей стороне, вам просто не повезло',
        en: 'the odds were with you, and you were unlucky',
      };
    }
    return best - made <= LEVEL && worst < 50
      ? { ru: 'с другой вещью перевеса могло и не быть', en: 'a worse pick could have turned the odds against you' }
      : {
          ru: 'ваш боец был сильнее, и победа закономерна',
          en: 'your fighter was the stronger, so the win is no fluke',
        };
  }
  if (verdict !== 'lost') {
    return { ru: 'шансы были против вас, так что вам повезло', en: 'the odds were against you, so you were lucky' };
  }
  if (best < EVEN.least) {
    return { ru: 'соперник был сильнее при любом выборе', en: 'your opponent had the better odds whatever you took' };
  }
  // The pick is to blame if the best one would have saved most such losses.
  return best - made > 100 - best
    ? { ru: 'дело скорее в выборе, чем в невезении', en: 'this loss owes more to the pick than to luck' }
    : { ru: 'с таким выбором шансы были против вас', en: 'with this pick the odds were against you' };
}

const USUAL_DRAW: Localized = {
  ru: 'такие бойцы чаще всего играют вничью',
  en: 'a draw is the usual end for these two',
};

export function moralOf(
  chances: readonly PickChance[],
  made: PickChance,
  verdict: Verdict,
  byChance: boolean,
): Localized {
  const all = chances.map(percentOf);
  const percents = { made: percentOf(made), best: Math.max(...all), worst: Math.min(...all) };
  const choice = ofChoice(percents, byChance);
  const luck = verdict === 'drawn' && made.draw > 0.5 ? USUAL_DRAW : ofLuck(percents, verdict);
  return localized((language) => `${choice[language]}; ${luck[language]}.`);
}
