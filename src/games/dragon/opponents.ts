// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import type { Localized } from '../../engine/language.ts';
import type { DragonStats, OpponentId } from './types.ts';

export const DIFFICULTIES = {
  easy: { ru: 'легко', en: 'easy' },
  medium: { ru: 'средне', en: 'medium' },
  hard: { ru: 'трудно', en: 'hard' },
} as const satisfies Record<string, Localized>;

type Difficulty = keyof typeof DIFFICULTIES;

export interface Opponent {
  readonly difficulty: Difficulty;
  /** The usual hero's chance under best play, to a whole percent, so that a menu need not solve nine duels. */
  readonly win: number;
  /** It hints at how to play. */
  readonly character: Localized;
  /** What a scenario would say under `dragon`. */
  readonly dragon: Partial<DragonStats> & { readonly name: Localized };
}

// The moves that another's `then` names.
const CURSE = { ru: 'Проклятие', en: 'Curse' };
const JEER = { ru: 'Насмешка', en: 'Jeer' };
const DEEP_BREATH = { ru: 'Вдох', en: 'Deep breath' };
const WHISTLE = { ru: 'Свист', en: 'Whistle' };

/** The bestiary, for the tactics rules. */
export const OPPONENTS: Readonly<Record<OpponentId, Opponent>> = {
  whelp: {
    difficulty: 'easy',
    win: 0.9,
    character: {
      ru: 'Юный соня. Спит через раз, но спросонья плюётся огнём.',
      en: 'A drowsy youngster who naps half the time and wakes up spitting fire.',
    },
    dragon: { name: { ru: 'Дымок', en: 'Smoulder' }, hp: 1750, weapon: 0, sleep: 0.5, fireball: 0.78 },
  },
  leshy: {
    difficulty: 'easy',
    win: 0.87,
    character: {
      ru: 'Под дубину идите смело: он открыт. Щит и зелье берегите для бурелома: там Лешего мечом не достать.',
      en: 'Trade blows with his club, for he is open. Keep shield and potion for the thicket, where no sword reaches him.',
    },
    dragon: {
      name: { ru: 'Леший', en: 'Leshy' },
      look: 'leshy',
      hp: 1750,
      moves: [
        {
          name: { ru: 'Ау', en: 'Halloo' },
          chance: 0.45,
          text: { ru: 'Леший аукает с трёх сторон сразу.', en: 'Leshy calls from three sides at once.' },
        },
        {
          name: { ru: 'Дубина', en: 'Club' },
          chance: 0.25,
          damage: 350,
          guard: -120,
          text: {
            ru: 'Леший выходит из-за сосны и бьёт этой самой сосной.',
            en: 'Leshy steps out from behind a pine, and swings the pine.',
          },
        },
        {
          name: { ru: 'Бурелом', en: 'Thicket' },
          chance: 0.3,
          damage: 250,
          guard: 250,
          text: {
            ru: 'Леший уходит в чащу, и оттуда летят коряги.',
            en: 'Leshy melts into the thicket, and stumps come flying out.',
          },
        },
      ],
    },
  },
  vodyanoy: {
    difficulty: 'easy',
    win: 0.84,
    character: {
      ru: 'Страшен в омуте, жалок на мели. Не берегите щит на потом, а зелье пейте, пока он ныряет.',
      en: 'Fearsome in the deep and feeble aground. Spend the shield early, and drink while he dives.',
    },
    dragon: {
      name: { ru: 'Водяной', en: 'Vodyanoy' },
      look: 'vodyanoy',
      hp: 2000,
      moves: [
        {
          name: { ru: 'Волна', en: 'Wave' },
          chance: 0.45,
          damage: 300,
          fire: true,
          text: {
            ru: 'Водяной гонит волну, и вода льётся под доспехи.',
            en: 'Vodyanoy sends a wave, and no armour keeps water out.',
          },
        },
        {
          name: { ru: 'Хвост', en: 'Tail' },
          chance: 0.3,
          damage: 200,
          text: { ru: 'Водяной хлещет сомовьим хвостом.', en: 'Vodyanoy lashes out with a catfish tail.' },
        },
        {
          name: { ru: 'Омут', en: 'Dive' },
          chance: 0.25,
          guard: 250,
          text: { ru: 'Водяной сидит на дне и пускает пузыри.', en: 'Vodyanoy sits on the bottom, blowing bubbles.' },
        },
      ],
      phases: [
        {
          below: 0.5,
          text: { ru: 'Плотина прорвана, и Водяной на мели!', en: 'The dam bursts, and Vodyanoy is aground!' },
          moves: [
            {
              name: { ru: 'Тина', en: 'Mud' },
              chance: 0.5,
              damage: 150,
              text: { ru: 'Водяной швыряется тиной.', en: 'Vodyanoy flings mud.' },
            },
            {
              name: { ru: 'Одышка', en: 'Gasp' },
              chance: 0.5,
              text: {
                ru: 'Водяной хватает ртом воздух и жалуется на жизнь.',
                en: 'Vodyanoy gasps, and complains about his lot.',
              },
            },
          ],
        },
      ],
    },
  },
  miser: {
    difficulty: 'medium',
    win: 0.7,
    character: {
      ru: 'Скряга в чешуе из монет. Огонь экономит, когтей не жалеет.',
      en: 'A miser in scales of coin, thrifty with fire and generous with claws.',
    },
    dragon: { name: { ru: 'Златобрюх', en: 'Goldbelly' }, hp: 1800, defence: 170, weapon: 110, fireball: 0.28 },
  },
  yaga: {
    difficulty: 'medium',
    win: 0.65,
    character: {
      ru: 'Пока колдует — рубите, а щит поднимайте следом, на проклятие. Метлу можно и стерпеть.',
      en: 'Strike while she casts, and raise the shield for the curse that follows. The broom can be borne.',
    },
    dragon: {
      name: { ru: 'Баба-яга', en: 'Baba Yaga' },
      look: 'yaga',
      hp: 2250,
      moves: [
        {
          name: { ru: 'Метла', en: 'Broom' },
          chance: 0.45,
          damage: 250,
          text: { ru: 'Баба-яга охаживает гостя метлой.', en: 'Baba Yaga greets her guest with the broom.' },
        },
        {
          name: { ru: 'Ступа', en: 'Mortar' },
          chance: 0.2,
          guard: 200,
          text: {
            ru: 'Баба-яга сидит в ступе, торчит только нос.',
            en: 'Baba Yaga ducks into her mortar, all but the nose.',
          },
        },
        {
          name: { ru: 'Ворожба', en: 'Spell' },
          chance: 0.35,
          guard: -120,
          then: CURSE,
          text: {
            ru: 'Баба-яга ворожит, позабыв обо всём на свете.',
            en: 'Baba Yaga casts a spell, and forgets all else.',
          },
        },
        {
          name: CURSE,
          damage: 500,
          fire: true,
          text: { ru: 'Баба-яга проклинает до седьмого колена!', en: 'Baba Yaga curses seven generations!' },
        },
      ],
      phases: [
        {
          below: 0.4,
          text: {
            ru: 'Ступа трескается, и Баба-яга идёт в бой пешком!',
            en: 'The mortar cracks, and Baba Yaga comes on foot!',
          },
          moves: [
            {
              name: { ru: 'Костяная нога', en: 'Bony leg' },
              chance: 0.6,
              damage: 300,
              text: { ru: 'Баба-яга лягается костяной ногой.', en: 'Baba Yaga kicks with her bony leg.' },
            },
            {
              name: { ru: 'Поясница', en: 'Bad back' },
              chance: 0.2,
              guard: -120,
              text: { ru: 'Баба-яга хватается за поясницу.', en: 'Baba Yaga clutches her back.' },
            },
            {
              name: { ru: 'Шепоток', en: 'Mutter' },
              chance: 0.2,
              then: CURSE,
              text: { ru: 'Баба-яга бормочет что-то недоброе.', en: 'Baba Yaga mutters something unkind.' },
            },
          ],
        },
      ],
    },
  },
  nightingale: {
    difficulty: 'medium',
    win: 0.62,
    character: {
      ru: 'Свистит каждый четвёртый раунд, а щита хватит на два свиста. Считайте удары, и если не успеваете — бейте с замаха.',
      en: 'He whistles every fourth round, and a shield lasts two whistles. Count your blows, and swing heavy when behind.',
    },
    dragon: {
      name: { ru: 'Соловей-разбойник', en: 'Nightingale the Robber' },
      look: 'nightingale',
      hp: 2000,
      moves: [
        {
          name: { ru: 'Прыжок', en: 'Hop' },
          chance: 0.5,
          guard: 125,
          then: JEER,
          text: { ru: 'Соловей скачет с дуба на дуб.', en: 'Nightingale hops from oak to oak.' },
        },
        {
          name: { ru: 'Жёлудь', en: 'Acorn' },
          chance: 0.5,
          damage: 150,
          then: JEER,
          text: { ru: 'Соловей метко кидается желудями.', en: 'Nightingale throws acorns, and throws them well.' },
        },
        {
          name: JEER,
          then: DEEP_BREATH,
          text: { ru: 'Соловей дразнится и свешивает ноги.', en: 'Nightingale jeers and dangles his feet.' },
        },
        {
          name: DEEP_BREATH,
          guard: -120,
          then: WHISTLE,
          text: { ru: 'Соловей набирает полную грудь воздуха.', en: 'Nightingale fills his chest with air.' },
        },
        {
          name: WHISTLE,
          damage: 1500,
          fire: true,
          text: {
            ru: 'Соловей свищет, и лес клонится к земле!',
            en: 'Nightingale whistles, and the forest bows to the ground!',
          },
        },
      ],
    },
  },
  likho: {
    difficulty: 'hard',
    win: 0.46,
    character: {
      ru: 'Не буди лихо, пока оно тихо. Оставьте ему чуть больше половины здоровья, дождитесь, когда откроется, и будите с замаха.',
      en: 'Let sleeping Likho lie. Stop just above half its life, wait until it is open, and wake it with a heavy blow.',
    },
    dragon: {
      name: { ru: 'Лихо одноглазое', en: 'One-Eyed Likho' },
      look: 'likho',
      hp: 2500,
      moves: [
        {
          name: { ru: 'Храп', en: 'Snore' },
          chance: 0.6,
          text: { ru: 'Лихо храпит.', en: 'Likho snores.' },
        },
        {
          name: { ru: 'С боку на бок', en: 'Turning over' },
          chance: 0.4,
          guard: -120,
          text: { ru: 'Лихо ворочается и подставляет бок.', en: 'Likho turns over, and bares its side.' },
        },
      ],
      phases: [
        {
          below: 0.5,
          text: { ru: 'Лихо открывает глаз.', en: 'Likho opens its eye.' },
          moves: [
            {
              name: { ru: 'Сглаз', en: 'Evil eye' },
              chance: 0.5,
              damage: 1000,
              fire: true,
              text: { ru: 'Лихо смотрит в упор.', en: 'Likho stares.' },
            },
            {
              name: { ru: 'На шею', en: 'Piggyback' },
              chance: 0.5,
              damage: 600,
              text: { ru: 'Лихо садится на шею.', en: 'Likho climbs onto your neck.' },
            },
          ],
        },
      ],
    },
  },
  ancient: {
    difficulty: 'hard',
    win: 0.45,
    character: {
      ru: 'Древний змей. Триста лет бессонницы не улучшили его нрава.',
      en: 'An ancient wyrm whose temper has not gained from three centuries of insomnia.',
    },
    dragon: { name: { ru: 'Горыныч', en: 'Gorynych' }, hp: 2250, sleep: 0.1, fireball: 0.42 },
  },
  koschei: {
    difficulty: 'hard',
    win: 0.35,
    character: {
      ru: 'Смерть его на конце иглы, там же и ваша. Сберегите щит до последней фазы, а начните её ударом с замаха.',
      en: 'His death is at the point of a needle, and so is yours. Bring the shield whole to his last phase, and enter it with a heavy blow.',
    },
    dragon: {
      name: { ru: 'Кощей', en: 'Koschei' },
      look: 'koschei',
      hp: 2750,
      moves: [
        {
          name: { ru: 'Меч', en: 'Sword' },
          chance: 0.5,
          damage: 250,
          text: { ru: 'Кощей рубит, гремя костями.', en: 'Koschei strikes, with a rattle of bones.' },
        },
        {
          name: { ru: 'Злато', en: 'Gold' },
          chance: 0.3,
          text: { ru: 'Кощей отвлекается, чтобы пересчитать злато.', en: 'Koschei stops to count his gold.' },
        },
        {
          name: { ru: 'Сундук', en: 'Chest' },
          chance: 0.2,
          guard: 250,
          text: { ru: 'Кощей прикрывается кованым сундуком.', en: 'Koschei hides behind an iron chest.' },
        },
      ],
      phases: [
        {
          below: 0.6,
          text: {
            ru: 'Сундук разбит! В сундуке заяц, в зайце утка.',
            en: 'The chest is broken! In it is a hare, and in the hare a duck.',
          },
          moves: [
            {
              name: { ru: 'Заяц', en: 'Hare' },
              chance: 0.4,
              guard: 125,
              text: { ru: 'Заяц петляет и путается под ногами.', en: 'The hare zigzags, and gets underfoot.' },
            },
            {
              name: { ru: 'Утка', en: 'Duck' },
              chance: 0.6,
              damage: 250,
              text: { ru: 'Утка заходит со стороны солнца.', en: 'The duck dives out of the sun.' },
            },
          ],
        },
        {
          below: 0.3,
          text: {
            ru: 'Яйцо треснуло, видна игла, и Кощей больше не шутит.',
            en: 'The egg cracks, the needle shows, and Koschei is done with joking.',
          },
          moves: [
            {
              name: { ru: 'Смертный холод', en: 'Deathly cold' },
              chance: 0.5,
              damage: 1000,
              fire: true,
              text: { ru: 'Кощей дышит смертным холодом!', en: 'Koschei breathes the cold of the grave!' },
            },
            {
              name: { ru: 'Игла', en: 'Needle' },
              chance: 0.5,
              damage: 400,
              text: { ru: 'Кощей колет собственной смертью.', en: 'Koschei stabs with his own death.' },
            },
          ],
        },
      ],
    },
  },
};
