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
  return byChance
    ? { ru: 'Жребий выбрал за вас как нельзя лучше', en: 'Chance picked as well as you could have' }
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
      ? { ru: 'именно этот выбор дал вам перевес', en: 'it was this pick that put the odds on your side' }
      : {
          ru: 'ваш боец был сильнее, и победа закономерна',
          en: 'your fighter was the stronger, so the win is no fluke',
        };
  }
  if (verdict !== 'lost') {
    return { ru: 'шансы были против вас, так что вам повезло', en: 'the odds were against you, so you were lucky' };
  }
  return best >= 50
    ? { ru: 'дело скорее в выборе, чем в невезении', en: 'this loss owes more to the pick than to luck' }
    : { ru: 'соперник был сильнее при любом выборе', en: 'your opponent had the better odds whatever you took' };
}

export function moralOf(
  chances: readonly PickChance[],
  made: PickChance,
  verdict: Verdict,
  byChance: boolean,
): Localized {
  const all = chances.map(percentOf);
  const percents = { made: percentOf(made), best: Math.max(...all), worst: Math.min(...all) };
  const [choice, luck] = [ofChoice(percents, byChance), ofLuck(percents, verdict)];
  return localized((language) => `${choice[language]}; ${luck[language]}.`);
}
