import type { Localized } from '../../engine/language.ts';
import { listOfNames, type Name } from '../../engine/names.ts';
import { CLASS_IDS, CLASSES, type ClassId, rolledClasses } from './classes.ts';
import { type ArenaPlan, hasEveryStat, undressedCount } from './settings.ts';

const MOST_NAMED = 5;

/** `classes` are those that chance may give a fighter. */
export function rosterNotes(plan: ArenaPlan, classes: readonly ClassId[]): Localized[] {
  const { listed } = plan;
  const notes: Localized[] = [];
  const rollsClasses = listed.filter(({ make }) => make).length < plan.count;
  for (const id of CLASS_IDS) {
    if (Object.keys(plan.rolled?.[id] ?? {}).length === 0 || (rollsClasses && classes.includes(id))) continue;
    notes.push({
      ru: `Класс «${CLASSES[id].label.ru}» здесь никому не выпадает, поэтому его числа (rolled.${id}) ни на что не влияют.`,
      en: `Nobody rolls the class ${id} here, so its numbers (rolled.${id}) change nothing.`,
    });
  }
  const rolled = listed.filter((entrant) => !entrant.make || !hasEveryStat(entrant)).map(({ name }) => name);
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
  const notes = rosterNotes(plan, rolledClasses(plan.elves));
  const [things, fighters] = [plan.spare.length, undressedCount(plan)];
  if (plan.armoury?.length && things < fighters) {
    notes.push({
      ru: `Вещей слишком мало, на всех не хватит: свободных вещей ${things}, а бойцов ${fighters}.`,
      en: `There are too few things to go round: ${things} spare for ${fighters} fighters.`,
    });
  }
  return notes;
}
