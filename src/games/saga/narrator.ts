import type { GameTypes } from '../../engine/game.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { Line, Narrator, Tone } from '../../engine/narration.ts';
import type { Random } from '../../engine/random.ts';
import { partGame } from './part.ts';
import type { PartId, SagaEvent, SagaRefusal, SagaSetup } from './types.ts';
import { approachTo, boonText, CROSSING, lairTitle, restText, TOURNAMENT } from './words.ts';

const STORY = {
  crossing: {
    ru: 'Берег уже виден. Грести не хочет никто.',
    en: 'The shore is in sight. Nobody wants to row.',
  },
  noGifts: {
    ru: 'Героя выносит на берег одного. Подарков не будет.',
    en: 'The hero washes up alone. There will be no gifts.',
  },
  tournament: {
    ru: 'Князь не верит мокрому гостю на слово: пусть сперва соберёт дружину и выведет её на ристалище.',
    en: "The prince will not take a wet stranger's word. Let him first raise a band and lead it into the lists.",
  },
  champion: {
    ru: 'Князь отпирает дальнюю кладовую: все сокровища на вашем пути будут заговорёнными.',
    en: 'The prince unlocks his inner vault: every treasure on your road will be charmed.',
  },
  beaten: {
    ru: 'Других охотников всё равно нет. Князь вздыхает и даёт сокровища попроще.',
    en: 'There are no other volunteers. The prince sighs, and hands over the plainer treasures.',
  },
};

/** By the number of monsters slain. */
const EPILOGUES: readonly Localized[] = [
  {
    ru: 'Сага вышла короткой. Гусляры поют её между двумя другими, чтобы передохнуть.',
    en: 'It is a short saga. Minstrels sing it between two others, for a rest.',
  },
  {
    ru: 'Одним чудищем меньше, и одним героем тоже. Князь снова кличет охотников.',
    en: 'One monster fewer, and one hero too. The prince calls for volunteers again.',
  },
  {
    ru: 'Двух чудищ герой одолел, а третье теперь рассказывает эту сагу по-своему.',
    en: 'The hero slew two monsters, and the third now tells this saga its own way.',
  },
  {
    ru: 'Все три чудища повержены! Князь закатывает пир и обещает полцарства. Домой герой идёт пешком, в обход моря.',
    en: 'All three monsters are slain! The prince holds a feast and promises half his realm. The hero walks home, round the sea.',
  },
];

const REFUSALS = {
  'other-stage': { ru: 'Этот ход — из другой части саги.', en: 'That move belongs to another stage of the saga.' },
  'no-such-treasure': { ru: 'Такого сокровища здесь нет.', en: 'That treasure is not on offer.' },
};

export function explainSaga(refusal: SagaRefusal, language: Language): string {
  if (refusal.reason === 'part') return partGame(refusal.game).explain(refusal.refusal, language);
  return REFUSALS[refusal.reason][language];
}

/** Tells the saga's own events, and lets each game tell its. */
export function sagaNarrator(setup: SagaSetup, language: Language, random: Random): Narrator<SagaEvent> {
  const say = (tone: Tone, text: Localized): Line => ({ tone, text: text[language] });
  const narratorOf = (id: PartId, dealt: object): Narrator<GameTypes['event']> =>
    partGame(id).narrator(dealt, language, random);
  const narrators: Partial<Record<PartId, Narrator<GameTypes['event']>>> = {
    lifeboat: narratorOf('lifeboat', setup.voyage),
    draft: narratorOf('draft', setup.draft),
  };
  // Each duel has a narrator of its own, who has not heard the others' jokes.
  const jokes = new Set<string>();
  const isFresh = ({ tone, text }: Line): boolean => tone !== 'quip' || jokes.size < jokes.add(text).size;

  return (event): Line[] => {
    switch (event.type) {
      case 'lifeboat':
      case 'draft':
      case 'dragon':
        return narrators[event.type]?.(event.event).filter(isFresh) ?? [];
      case 'crossing':
      case 'tournament':
        return [say('heading', event.type === 'crossing' ? CROSSING : TOURNAMENT), say('plain', STORY[event.type])];
      case 'gifts':
        if (event.saved.length === 0) return [say('warning', STORY.noGifts)];
        return event.saved.map((index) => {
          const giver = nameIn(itemAt(setup.voyage.crew, index).name, language);
          const gift = boonText(itemAt(setup.gifts, index), language);
          return say('heal', { ru: `${giver} дарит: ${gift}.`, en: `${giver} gives: ${gift}.` });
        });
      case 'verdict':
        return [event.isChampion ? say('heal', STORY.champion) : say('warning', STORY.beaten)];
      case 'rest':
        return [say('heal', restText(event.healed, event.brewed))];
      case 'lair': {
        const lair = itemAt(setup.lairs, event.lair);
        return [say('heading', lairTitle(event.lair, lair.dragon.name)), say('plain', approachTo(lair))];
      }
      case 'take': {
        narrators.dragon = narratorOf('dragon', event.duel);
        const treasure = boonText(event.treasure, language);
        return [say('heal', { ru: `Ваше сокровище: ${treasure}.`, en: `Your treasure: ${treasure}.` })];
      }
      case 'epilogue':
        return [say(event.slain === setup.lairs.length ? 'victory' : 'fall', itemAt(EPILOGUES, event.slain))];
    }
  };
}
