import { formatCount, formatList } from '../../engine/format.ts';
import { fold } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { LifeboatWords } from './words.ts';

/** Other names have no known gender or cases, so lines about them use the present tense and the nominative. */
const GRAMMAR = new Map([
  ['Миледи', { ending: 'а', accusative: 'Миледи' }],
  ['Сноб', { ending: '', accusative: 'Сноба' }],
  ['Капитан', { ending: '', accusative: 'Капитана' }],
  ['Боцман', { ending: '', accusative: 'Боцмана' }],
  ['Черпак', { ending: '', accusative: 'Черпака' }],
  ['Шкет', { ending: '', accusative: 'Шкета' }],
]);

/** «На кого?» invites the answer «Шкета». This gives back the name that such an answer means. */
export function nominativeOf(typed: string): string {
  return [...GRAMMAR].find(([, { accusative }]) => fold(accusative) === fold(typed))?.[0] ?? typed;
}

export const ru: LifeboatWords = {
  joined: (name) => `${name} в лодке!`,
  joinQuips: (name) => [
    'Лодка оседает ещё на два пальца.',
    `${name} выжимает шляпу и спрашивает, где тут буфет.`,
    'Билета никто не спросил, но сухари пересчитали.',
    `${name} уверяет, что занимает совсем мало места.`,
  ],
  won: (attacker, target) => {
    const [winner, loser] = [GRAMMAR.get(attacker), GRAMMAR.get(target)];
    if (!loser) return `${attacker} побеждает, а ${target} уступает место!`;
    return `${attacker} ${winner ? `победил${winner.ending}` : 'побеждает'} ${loser.accusative}!`;
  },
  winQuips: (attacker, target) => [
    `${target} делает вид, что давно мечтает пересесть.`,
    `${attacker} устраивается поудобнее: скамья ещё тёплая.`,
    'Весло и сегодня лучший довод в споре.',
    `${target} обещает написать жалобу и отправить её в бутылке.`,
    'Чайки ставят девять из десяти за технику.',
    `${attacker} называет это «обменом по обоюдному согласию».`,
  ],
  lost: (attacker) => {
    const loser = GRAMMAR.get(attacker);
    return `${attacker} ${loser ? `проиграл${loser.ending}` : 'проигрывает'}, маловато сил!`;
  },
  lossQuips: (attacker, target) => [
    `${target} остаётся на своём месте.`,
    `${target} даже не просыпается, а ${attacker} дует на кулак.`,
    `${target} зевает. ${attacker} уверяет, что это была разминка.`,
    `${attacker} во всём винит качку, а ${target} вежливо кивает.`,
    `${target} поднимает бровь, и ${attacker} тихо садится на место.`,
    `${attacker} требует реванша. ${target} советует сперва поесть каши.`,
  ],
  rowed: 'Мы на один гребок ближе к берегу!',
  rowQuips: (name) => [
    `${name} гребёт, остальные помогают советами.`,
    `${name} заводит новую мозоль и даёт ей имя.`,
    'Акула за кормой вежливо прибавляет ходу.',
    `${name} подозревает, что гребёт тут за всех.`,
    'Медуза на соседней дорожке наконец отстаёт.',
    'Раз-два! На «три» сил пока не хватает.',
    `${name} поёт «Дубинушку». Рыба уходит на глубину.`,
    'Горизонт на месте, но как будто немного нервничает.',
  ],
  lastStrength: (name) => `${name} держится из последних сил.`,
  healed: 'Делу время потехе час!',
  healQuips: (name) => [
    `${name} находит сухарь и съедает его под одеялом.`,
    `${name} прикладывает морскую капусту вместо подорожника.`,
    `${name} дремлет пять минут и просыпается другим человеком.`,
    'Рыбий жир: противный, зато свежий.',
  ],
  overboard: (name) => `${name} за бортом, силы кончились`,
  washedAway: (name) => `Волна накрывает лодку, и ${name} за бортом!`,
  overboardQuips: [
    'Дельфины обещали подбросить до ближайшего острова.',
    'Минута молчания. Сухари делят заново.',
    'На волнах качается одинокая шляпа.',
    'В лодке стало просторнее, но никто не рад.',
  ],
  calm: ['Море спокойно.', 'Штиль: самое время налечь на вёсла.', 'Волн не видно, только чайки.'],
  wave: (seat, name) => `Идёт волна на место ${seat}${name === null ? ', там пусто.' : `! Сейчас там ${name}.`}`,
  splash: (name, strength) => `Плюх! ${name} мокнет до нитки, сила теперь ${strength}.`,
  spray: (seat) => `Волна разбивается о пустое место ${seat}.`,
  allSaved: (saved) => `Земля! Победа, спасены все: ${formatList(saved, 'ru')}.`,
  someSaved: (saved, lost) => [
    `Земля! Спасено ${saved.length} из ${saved.length + lost.length}: ${formatList(saved, 'ru')}.`,
    `За бортом: ${formatList(lost, 'ru')}. Для победы нужно довезти всех.`,
  ],
  empty: 'Лодка опустела и плывёт дальше сама. Игра окончена.',
  refusal: (refusal) => {
    switch (refusal.reason) {
      case 'no-such-seat':
        return `Такого места нет: в лодке места с 1 по ${refusal.seats}.`;
      case 'lost-seat':
        return `Место ${refusal.seat} потеряно: там больше никто не сидит.`;
      case 'self-fight':
        return 'Драться с собой нельзя: выберите кого-нибудь другого.';
      case 'name-aboard':
        return `Имя «${refusal.name}» в лодке уже занято. Нужно другое.`;
      case 'name-is-number':
        return `«${refusal.name}» — число, его спутают с номером места. Нужно имя.`;
      case 'name-is-command':
        return `«${refusal.name}» — команда, именем она быть не может.`;
      case 'bad-name':
        return `Нужно имя длиной от 1 до ${LIMITS.nameLength} знаков.`;
      case 'bad-strength':
        return `Сила — это целое число от 1 до ${formatCount(LIMITS.stat, 'ru')}.`;
      case 'no-provisions':
        return 'Припасы кончились, лечиться нечем.';
      case 'no-newcomers':
        return 'В плавании никого добавить нельзя: вокруг одно море.';
      case 'boat-full':
        return `В лодке не может быть больше ${formatCount(LIMITS.entries, 'ru')} мест.`;
    }
  },
};
