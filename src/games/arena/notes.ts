import type { Language, Localized } from '../../engine/language.ts';
import { listOfNames, type Name, nameIn } from '../../engine/names.ts';
import { classNameOf, labelOfClass } from './fighter-class.ts';
import { ABILITIES, ABILITY_IDS, abilitiesIn } from './rules/abilities.ts';
import { type ArenaPlan, hasEveryStat, rollsClasses, undressedCount } from './settings.ts';
import { teamsOf } from './teams.ts';
import type { ArenaSettings } from './types.ts';

const MOST_NAMED = 5;

/** A file may have had these keys for its own purposes, so a run says that they count. A pack speaks for itself. */
export function designNotes(settings: ArenaSettings): Localized[] {
  const { classes = {}, fighters = [], things = [], pack, teams, fatigue } = settings;
  const worn = fighters.flatMap((fighter) => fighter.things ?? []).filter((thing) => typeof thing !== 'string');
  const used = new Set([...Object.values(classes), ...fighters, ...things, ...worn].flatMap(abilitiesIn));
  const listing = (ru: string, en: string, names: readonly Name[]): Localized | false => {
    const all = listOfNames(names, ABILITY_IDS.length);
    return names.length > 0 && { ru: `${ru} (${all.ru})`, en: `${en} (${all.en})` };
  };
  const parts = [
    !pack &&
      listing(
        'свои классы',
        'own classes',
        Object.entries(classes).map(([key, { name }]) => name ?? classNameOf({ class: key })),
      ),
    listing(
      'способности',
      'abilities',
      ABILITY_IDS.filter((id) => used.has(id)).map((id) => ABILITIES[id].label),
    ),
    listing('команды', 'teams', teams === undefined ? [...teamsOf(fighters).values()] : pack ? [] : [String(teams)]),
    listing('усталость', 'fatigue', fatigue === undefined ? [] : [String(fatigue)]),
    [...things, ...worn].some(({ about }) => about) && { ru: 'описания вещей', en: "things' descriptions" },
  ].filter((part) => part !== false);
  const said = (language: Language): string => parts.map((part) => part[language]).join(', ');
  return parts.length > 0 ? [{ ru: `Учтены: ${said('ru')}.`, en: `In play: ${said('en')}.` }] : [];
}

export function rosterNotes(plan: ArenaPlan): Localized[] {
  const { listed } = plan;
  const notes: Localized[] = [];
  for (const kind of plan.known) {
    if (Object.keys(kind.rolled ?? {}).length === 0 || (rollsClasses(plan) && plan.rollable.includes(kind))) continue;
    const label = labelOfClass(kind);
    notes.push({
      ru: `Класс «${nameIn(label, 'ru')}» здесь никому не выпадает, поэтому его числа (rolled.${kind.id}) ни на что не влияют.`,
      en: `Nobody rolls the class ${nameIn(label, 'en')} here, so its numbers (rolled.${kind.id}) change nothing.`,
    });
  }
  const rolled = listed.filter((entrant) => !entrant.kind || !hasEveryStat(entrant)).map(({ name }) => name);
  if (rolled.length > 0) {
    const names = listOfNames(rolled, MOST_NAMED);
    notes.push({
      ru: `Недостающие класс и характеристики выбраны случайно: ${names.ru}.`,
      en: `A missing class or stat is rolled for ${names.en}.`,
    });
  }
  const seen = new Set<Name>();
  const namesakes = new Set(listed.map(({ name }) => name).filter((name) => seen.size === seen.add(name).size));
  if (namesakes.size > 0) {
    const names = listOfNames([...namesakes], MOST_NAMED);
    notes.push({
      ru: `В списке есть тёзки, и каждый выйдет на бой: ${names.ru}.`,
      en: `Some fighters share a name, and each of them fights: ${names.en}.`,
    });
  }
  return notes;
}

export function arenaNotes(plan: ArenaPlan): Localized[] {
  const notes = rosterNotes(plan);
  if (plan.teams && plan.listed.some(({ team }) => team)) {
    notes.push({
      ru: `Бойцов заново делят на команды (${plan.teams}), поэтому команды из списка не учитываются.`,
      en: `The fighters are dealt into ${plan.teams} teams, so the teams in the list are not used.`,
    });
  }
  const [things, fighters] = [plan.spare.length, undressedCount(plan)];
  if (plan.armoury?.length && things < fighters) {
    notes.push({
      ru: `Вещей слишком мало, на всех не хватит: свободных вещей ${things}, а бойцов ${fighters}.`,
      en: `There are too few things to go round: ${things} spare for ${fighters} fighters.`,
    });
  }
  return notes;
}
