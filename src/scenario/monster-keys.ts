// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import { OPPONENTS } from '../games/dragon/opponents.ts';
import { type MonsterLook, OPPONENT_IDS } from '../games/dragon/types.ts';
import { OPPONENT_SPELLINGS } from './keys.ts';
import { Spellings } from './spellings.ts';

// The keys of a monster's own moves and phases. A program may use these words for much else, so they stand apart from
// `keys.ts`: they never make a line a header, and over a value of another shape they are skipped.

const MOVES = 'moveset ходы ходов приёмы';
const TEXT = 'message description desc текст реплика сообщение фраза описание';

export const MONSTER_KEYS = new Spellings({
  moves: MOVES,
  phases: 'stages фазы фаз стадии',
  look: 'appearance skin облик вид внешность внешний_вид',
});

export const MOVE_KEYS = new Spellings({
  name: 'title move имя название наименование ход приём название_хода',
  chance: 'probability prob odds шанс шансы вероятность',
  damage: 'dmg attack урон урона атака',
  fire: 'is_fire fiery огонь огненный огнём',
  guard: 'defence defense armor armour block защита защите броня блок прибавка_к_защите',
  then: 'next next_move followed_by затем потом дальше далее следом следующий следующий_ход',
  text: TEXT,
});

export const PHASE_KEYS = new Spellings({
  below: 'under threshold hp_below below_hp ниже порог порог_здоровья здоровье_ниже',
  moves: MOVES,
  text: TEXT,
});

function spellingsOfLook(id: (typeof OPPONENT_IDS)[number]): [MonsterLook, string] {
  const names = Object.values(OPPONENTS[id].dragon.name).map((name) => name.replaceAll(' ', '_'));
  return [id, [...names, OPPONENT_SPELLINGS[id]].join(' ')];
}

export const MONSTER_WORDS = new Spellings({
  dragon: 'дракон',
  ...Object.fromEntries(OPPONENT_IDS.map(spellingsOfLook)),
} as Record<MonsterLook, string>);
