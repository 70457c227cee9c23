import { formatCount, formatList } from '../../engine/format.ts';
import { fold } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { LifeboatRefusal } from './types.ts';

/** Everything Lifeboat says, in one language. A list holds variants of the same line. */
interface LifeboatWords {
  joined(name: string): string;
  joinQuips(name: string): string[];
  won(attacker: string, target: string): string;
  winQuips(attacker: string, target: string): string[];
  lost(attacker: string): string;
  /** Each names the target, whom `lost` leaves out. The first is the plain one. */
  lossQuips(attacker: string, target: string): string[];
  rowed: string;
  rowQuips(name: string): string[];
  lastStrength(name: string): string;
  healed: string;
  healQuips(name: string): string[];
  overboard(name: string): string;
  washedAway(name: string): string;
  overboardQuips: string[];
  calm: string[];
  wave(seat: number, name: string | null): string;
  splash(name: string, strength: number): string;
  spray(seat: number): string;
  allSaved(saved: string[]): string;
  someSaved(saved: string[], lost: string[]): string[];
  empty: string;
  refusal(refusal: LifeboatRefusal): string;
}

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
    `За бортом: ${formatList(lost, 'ru')}. А довезти нужно было всех.`,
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

export const en: LifeboatWords = {
  joined: (name) => `${name} is aboard!`,
  joinQuips: (name) => [
    'The boat settles two fingers deeper.',
    `${name} wrings out a hat and asks the way to the buffet.`,
    'Nobody asks for a ticket, but the biscuits get counted.',
    `${name} swears to take up hardly any room.`,
  ],
  won: (attacker, target) => `${attacker} beat ${target}!`,
  winQuips: (attacker, target) => [
    `${target} claims to have wanted a change of view.`,
    `${attacker} settles in. The bench is still warm.`,
    'Once again an oar proves the better argument.',
    `${target} promises to send a complaint by bottle.`,
    'The gulls award nine out of ten for technique.',
    `${attacker} calls it "an exchange by mutual consent".`,
  ],
  lost: (attacker) => `${attacker} lost: not strong enough!`,
  lossQuips: (attacker, target) => [
    `${target} keeps the seat.`,
    `${target} sleeps through it while ${attacker} nurses a fist.`,
    `${target} yawns. ${attacker} insists that was a warm-up.`,
    `${attacker} blames the swell, and ${target} nods politely.`,
    `${target} raises an eyebrow, and ${attacker} sits back down.`,
    `${attacker} demands a rematch. ${target} recommends porridge first.`,
  ],
  rowed: 'We are one stroke closer to the shore!',
  rowQuips: (name) => [
    `${name} rows. The others help with advice.`,
    `${name} grows a new blister and gives it a name.`,
    'The shark astern politely picks up the pace.',
    `${name} suspects that nobody else ever rows.`,
    'The jellyfish in the next lane falls behind at last.',
    'Heave! There is no strength left for "ho".',
    `${name} strikes up a shanty. The fish dive deeper.`,
    'The horizon has not moved, but it looks nervous.',
  ],
  lastStrength: (name) => `${name} is barely hanging on.`,
  healed: 'All work and no play makes a dull castaway!',
  healQuips: (name) => [
    `${name} finds a biscuit and eats it under a blanket.`,
    `${name} applies seaweed, for want of a bandage.`,
    `${name} naps for five minutes and wakes up a new person.`,
    'Cod liver oil: vile, but very fresh.',
  ],
  overboard: (name) => `${name} is overboard, out of strength`,
  washedAway: (name) => `The wave breaks, and ${name} is overboard!`,
  overboardQuips: [
    'The dolphins have promised a lift to the nearest island.',
    'A minute of silence. The biscuits are shared out again.',
    'A lonely hat bobs on the waves.',
    'There is more legroom now, and nobody enjoys it.',
  ],
  calm: ['The sea is calm.', 'Not a ripple: a good time to row.', 'No waves in sight, only gulls.'],
  wave: (seat, name) =>
    `A wave is coming at seat ${seat}${name === null ? ', which is empty.' : `! ${name} sits there now.`}`,
  splash: (name, strength) => `Splash! ${name} takes the wave and is down to strength ${strength}.`,
  spray: (seat) => `The wave breaks over empty seat ${seat}.`,
  allSaved: (saved) => `Land! You win, everyone is saved: ${formatList(saved, 'en')}.`,
  someSaved: (saved, lost) => [
    `Land! Saved ${saved.length} of ${saved.length + lost.length}: ${formatList(saved, 'en')}.`,
    `Overboard: ${formatList(lost, 'en')}. The aim was to bring everyone ashore.`,
  ],
  empty: 'The boat is empty and drifts on alone. The game is over.',
  refusal: (refusal) => {
    switch (refusal.reason) {
      case 'no-such-seat':
        return `There is no such seat: the boat has seats 1 to ${refusal.seats}.`;
      case 'lost-seat':
        return `Seat ${refusal.seat} is lost: nobody sits there any more.`;
      case 'self-fight':
        return 'Nobody can fight themselves: choose someone else.';
      case 'name-aboard':
        return `The name "${refusal.name}" is already aboard. Choose another.`;
      case 'name-is-number':
        return `"${refusal.name}" is a number and would be taken for a seat. Give a name.`;
      case 'name-is-command':
        return `"${refusal.name}" is a command, so it cannot be a name.`;
      case 'bad-name':
        return `A name takes 1 to ${LIMITS.nameLength} characters.`;
      case 'bad-strength':
        return `Strength is a whole number from 1 to ${formatCount(LIMITS.stat, 'en')}.`;
      case 'no-provisions':
        return 'The provisions are gone: there is nothing to heal with.';
      case 'no-newcomers':
        return 'Nobody can be added on a voyage: there is only sea around.';
      case 'boat-full':
        return `A boat cannot have more than ${formatCount(LIMITS.entries, 'en')} seats.`;
    }
  },
};
