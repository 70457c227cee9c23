import type { ClassId } from '../games/arena/classes.ts';
import { ARENA_KEYS, CLASS_WORDS } from './keys.ts';
import { wordsIn, wordsOf } from './spellings.ts';
import type { ListRole } from './types.ts';

// What the name of a variable, a key, a class or a sheet says of its contents.

const FILLERS = wordsIn(`list lst tuple dict set array arr data info stat pool all of for the my our pre base default
  initial start available possible random game arena const список списки все всех для мои наши данные spisok`);
const NAMES = wordsIn('name nickname nick имя имена имен ники прозвища клички imena imya');
const FIGHTERS = wordsIn(`fighter person character char pers hero player gladiator participant student pupil unit npc
  combatant contestant member enemy enemies героев игроков гладиаторов geroi igroki boicy personazhi`);
const KINDS_OF_PEOPLE = wordsIn('male female men women boy girl мальчики девочки юноши девушки мужские женские');
const THINGS = wordsIn('artifact artefact stuff equip артефактов veshi veschi predmety');
const KINDS_OF_THINGS = wordsIn(`weapon armor armour sword shield helmet ring amulet boot glove cloak clothes clothing
  accessory accessories оружие оружия броня брони доспехи мечи щиты шлемы кольца амулеты одежда`);
const OTHERS = wordsIn(`skill ability abilities spell perk talent effect action move command option choice menu answer
  question description desc descr adjective adj epithet prefix suffix postfix title rank quality qualities rarity
  rarities material element color colour style font type kind classes race profession gender sex status state mode
  levels stage phrase message msg text quote replica taunt greeting joke word verb noun letter syllable vowel city
  cities town country countries location map planet day weekday month season weather food fruit potion drink sound
  image file path url field column header key attribute attr param event log rule note readme instruction help
  qualifier modifier trait feature property properties trick tier bonus magic blow strike fate
  about cover summary template author
  навыки умения способности заклинания эффекты действия ходы команды ответы вопросы описание описания прилагательные
  эпитеты приставки префиксы суффиксы титулы звания качества материалы цвета типы виды классы расы фразы сообщения
  реплики слова города страны локации дни месяцы зелья правила заметки примечание примечания инструкция справка
  opisanie frazy cveta navyki`);

export interface Meaning {
  readonly of?: ListRole | 'other';
  /** `kind` is one part of a whole, such as `paladins` or `weapons`. A `hint` has unknown words too: `old_names`. */
  readonly clarity?: 'plain' | 'kind' | 'hint';
  readonly classId?: ClassId;
  /** It speaks of names, as `thing_names` does. */
  readonly isOfNames: boolean;
}

/** Whether the name says what it holds, and does not merely hint at it. */
export function isClear({ clarity }: Meaning): boolean {
  return clarity === 'plain' || clarity === 'kind';
}

function isAmong(words: ReadonlySet<string>, word: string): boolean {
  return words.has(word) || words.has(word.replace(/s$/, '')) || words.has(word.replace(/es$/, ''));
}

function topicOf(word: string): ListRole | 'names' | 'class' | 'kind' | 'other' | undefined {
  if (isAmong(NAMES, word)) return 'names';
  if (CLASS_WORDS.find(word) || isAmong(KINDS_OF_PEOPLE, word)) return 'class';
  const key = ARENA_KEYS.find(word);
  if (key === 'fighters' || isAmong(FIGHTERS, word)) return 'fighters';
  if (key === 'things' || isAmong(THINGS, word)) return 'things';
  if (isAmong(KINDS_OF_THINGS, word)) return 'kind';
  return isAmong(OTHERS, word) ? 'other' : undefined;
}

export function meaningOf(name: string): Meaning {
  const words = wordsOf(name)
    .map((word) => word.replace(/\d+$/, ''))
    .filter((word) => word && !isAmong(FILLERS, word));
  const topics = new Set(words.map(topicOf));
  const isOfNames = topics.has('names');
  const clarity = topics.has(undefined) ? 'hint' : 'plain';
  if (topics.has('other') || isAmong(OTHERS, words.join(''))) return { of: 'other', isOfNames };
  if (topics.has('kind')) return { of: 'things', clarity: 'kind', isOfNames };
  if (topics.has('things')) return { of: 'things', clarity, isOfNames };
  if (topics.has('class')) return { of: 'fighters', clarity: 'kind', classId: CLASS_WORDS.within(name), isOfNames };
  return topics.has('fighters') || isOfNames ? { of: 'fighters', clarity, isOfNames } : { isOfNames };
}
