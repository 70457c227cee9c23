import type { ArenaSettings } from './types.ts';

/** Heroes of Russian folk tales and their things: an ordinary scenario, whose names are in both languages. */
export const HEROES = {
  classes: {
    bogatyr: { name: { ru: 'Богатырь', en: 'Bogatyr' }, look: 'bogatyr', hp: 1.05, attack: 1.1, protection: 5 },
    koschei: { name: { ru: 'Кощей', en: 'Koschei' }, look: 'koschei', hp: 1.05, attack: 1.1, revive: 0.5 },
    yaga: { name: { ru: 'Баба-яга', en: 'Baba Yaga' }, look: 'yaga', hp: 1.25, attack: 0.6, poison: 11 },
    ghoul: { name: { ru: 'Упырь', en: 'Ghoul' }, look: 'ghoul', hp: 0.8, attack: 1.25, drain: 0.8 },
    leshy: { name: { ru: 'Леший', en: 'Leshy' }, look: 'leshy', hp: 1.55, attack: 0.75, thorns: 0.35 },
    nightingale: {
      name: { ru: 'Соловей-разбойник', en: 'Nightingale the Robber' },
      look: 'robber',
      hp: 1,
      attack: 1.65,
      pierce: 1,
    },
    frog: { name: { ru: 'Царевна-лягушка', en: 'Frog Princess' }, look: 'frog', hp: 0.85, mend: 14 },
    bear: { name: { ru: 'Медведь', en: 'Bear' }, look: 'bear', hp: 1.25, attack: 1.05, rage: 0.8 },
    kolobok: { name: { ru: 'Колобок', en: 'Kolobok' }, look: 'kolobok', hp: 0.8, attack: 1.3, dodge: 0.45 },
    ivan: { name: { ru: 'Иван-дурак', en: 'Ivan the Fool' }, look: 'fool', hp: 0.85, attack: 1.3, crit: 0.6 },
  },
  things: [
    {
      name: { ru: 'Шапка-невидимка', en: 'Cap of Invisibility' },
      about: { ru: 'Трудно попасть в того, кого не видно.', en: 'It is hard to hit someone you cannot see.' },
      dodge: 0.15,
    },
    {
      name: { ru: 'Сапоги-скороходы', en: 'Seven-League Boots' },
      about: {
        ru: 'Удар приходится туда, где хозяин только что стоял.',
        en: 'The blow lands where the wearer just was.',
      },
      life: 5,
      dodge: 0.12,
    },
    {
      name: { ru: 'Увёртливый ковёр-самолёт', en: 'Swerving Carpet' },
      about: {
        ru: 'Уносит из-под удара, но в полёте не размахнёшься.',
        en: 'It whisks you from under a blow, but spoils your swing.',
      },
      attack: -2,
      dodge: 0.25,
    },
    {
      name: { ru: 'Меткая стрела', en: 'Sure-Shot Arrow' },
      about: {
        ru: 'Всегда находит что-нибудь важное: хоть сердце, хоть невесту.',
        en: 'It always finds something vital: a heart, or a bride.',
      },
      attack: 1,
      crit: 0.15,
    },
    {
      name: { ru: 'Счастливая подкова', en: 'Lucky Horseshoe' },
      about: {
        ru: 'Приносит удачу, особенно если спрятать в рукавицу.',
        en: 'It brings luck, above all when hidden in a mitten.',
      },
      protection: 0.03,
      crit: 0.15,
    },
    {
      name: { ru: 'Разящий меч-кладенец', en: 'Head-Lopping Sword' },
      about: { ru: 'Рубит сам и иногда увлекается.', en: 'It swings by itself, and sometimes gets carried away.' },
      life: -10,
      attack: 2,
      crit: 0.25,
    },
    {
      name: { ru: 'Яростная медвежья шкура', en: 'Raging Bearskin' },
      about: { ru: 'Помнит, как её делили.', en: 'It remembers being sold before the bear was caught.' },
      protection: 0.05,
      rage: 0.3,
    },
    {
      name: { ru: 'Хрен богатырской злости', en: 'Horseradish of Wrath' },
      about: { ru: 'Пробирает не сразу, зато до слёз.', en: 'It takes a while, and then it really stings.' },
      rage: 0.5,
    },
    {
      name: { ru: 'Бешеная дубинка', en: 'Furious Cudgel' },
      about: {
        ru: 'Выскакивает из сумы, когда хозяина обижают.',
        en: 'It leaps from the sack when its owner is hurt.',
      },
      attack: 2,
      rage: 0.25,
    },
    {
      name: { ru: 'Бронебойная игла', en: 'Armour-Piercing Needle' },
      about: {
        ru: 'Та самая, из яйца. Найдёт щель в любой кольчуге.',
        en: 'The one from the egg. It finds a gap in any mail.',
      },
      pierce: 0.8,
    },
    {
      name: { ru: 'Пронзительный свисток', en: 'Piercing Whistle' },
      about: { ru: 'Слышно даже сквозь шлем.', en: 'It goes straight through a helmet.' },
      attack: 2,
      pierce: 0.4,
    },
    {
      name: { ru: 'Разрыв-трава', en: 'Lock-Bursting Herb' },
      about: { ru: 'Отпирает замки, засовы и доспехи.', en: 'It opens locks, bolts and breastplates.' },
      life: 10,
      pierce: 0.5,
    },
    {
      name: { ru: 'Клык кровопийцы', en: "Bloodsucker's Fang" },
      about: { ru: 'Что отнял у других, то и твоё.', en: 'What you take from others is yours to keep.' },
      drain: 0.25,
    },
    {
      name: { ru: 'Жадная пиявка', en: 'Greedy Leech' },
      about: { ru: 'Делится добычей, но и хозяина пробует.', en: 'It shares its catch, and takes a sip of its owner.' },
      life: -15,
      drain: 0.45,
    },
    {
      name: { ru: 'Чаша чужой силы', en: 'Cup of Stolen Strength' },
      about: {
        ru: 'Наполняется сама. Лучше не спрашивать чем.',
        en: 'It fills by itself. Better not to ask with what.',
      },
      life: 10,
      drain: 0.15,
    },
    {
      name: { ru: 'Ежовые рукавицы', en: 'Hedgehog Mittens' },
      about: { ru: 'Держать в них удобно, бить по ним — нет.', en: 'Good to hold things with, and bad to hit.' },
      attack: 1,
      thorns: 0.15,
    },
    {
      name: { ru: 'Колючий пояс', en: 'Prickly Belt' },
      about: { ru: 'Сплетён из шиповника. Обниматься не советуем.', en: 'Woven of briar. Hugs are not advised.' },
      protection: 0.04,
      thorns: 0.15,
    },
    {
      name: { ru: 'Зеркальце-ответчик', en: 'Answering Mirror' },
      about: {
        ru: 'Возвращает обидчику всю правду и часть удара.',
        en: 'It gives back the whole truth and part of the blow.',
      },
      thorns: 0.22,
    },
    {
      name: { ru: 'Ядовитое яблочко', en: 'Poisoned Apple' },
      about: { ru: 'Наливное, румяное, с одним недостатком.', en: 'Ripe and rosy, with just one fault.' },
      poison: 3,
    },
    {
      name: { ru: 'Мухомор-отравитель', en: 'Toxic Toadstool' },
      about: { ru: 'Одного укуса хватает до конца боя.', en: 'One bite lasts to the end of the battle.' },
      life: -10,
      poison: 4,
    },
    {
      name: { ru: 'Ядовитый зуб Горыныча', en: "Gorynych's Venom Tooth" },
      about: { ru: 'У змея три головы, пропажи он не заметил.', en: 'With three heads, the dragon never missed it.' },
      attack: 1,
      poison: 2,
    },
    {
      name: { ru: 'Целебный подорожник', en: 'Healing Plantain' },
      about: { ru: 'Приложить и подуть.', en: 'Press it on, and blow gently.' },
      life: 5,
      mend: 3,
    },
    {
      name: { ru: 'Целебная самобранка', en: 'Healing Tablecloth' },
      about: { ru: 'Первое, второе и компот тому, кому хуже всех.', en: 'Three courses for whoever is worst off.' },
      mend: 4,
    },
    {
      name: { ru: 'Гусли-целители', en: 'Healing Gusli' },
      about: { ru: 'Под такую музыку раны затягиваются сами.', en: 'Wounds close by themselves to such a tune.' },
      attack: -2,
      mend: 6,
    },
    {
      name: { ru: 'Живая вода', en: 'Water of Life' },
      about: { ru: 'Побрызгать, и встанет как новенький.', en: 'One sprinkle, and up you get.' },
      revive: 0.25,
    },
    {
      name: { ru: 'Перо воскрешения', en: 'Feather of Rebirth' },
      about: {
        ru: 'Жар-птица обронила. Жжётся, но поднимает из пепла.',
        en: 'The Firebird dropped it. It burns, but raises you from the ashes.',
      },
      life: -15,
      revive: 0.4,
    },
    {
      name: { ru: 'Яйцо с запасной жизнью', en: 'Spare-Life Egg' },
      about: {
        ru: 'Было в утке, утка в зайце, а заяц не возражал.',
        en: 'It was in a duck, in a hare, and the hare did not mind.',
      },
      protection: 0.05,
      revive: 0.15,
    },
    {
      name: { ru: 'Тяжёлая колючая кольчуга', en: 'Heavy Spiked Mail' },
      about: {
        ru: 'Защищает отлично, а вот уворачиваться в ней трудно.',
        en: 'It guards well, but is hard to dodge in.',
      },
      protection: 0.1,
      life: 10,
      thorns: 0.08,
      dodge: -0.1,
    },
    {
      name: { ru: 'Молодильное яблоко', en: 'Apple of Youth' },
      about: { ru: 'Прибавляет лет жизни и убавляет синяков.', en: 'It adds years, and takes off bruises.' },
      life: 20,
      mend: 1,
    },
    {
      name: { ru: 'Топор сплеча', en: 'Wild-Swinging Axe' },
      about: {
        ru: 'Из него варили кашу, и он до сих пор зол.',
        en: 'They once made porridge of it, and it is still cross.',
      },
      attack: 3,
      crit: 0.05,
      rage: 0.1,
    },
  ],
} as const satisfies ArenaSettings;
