import { withClass } from '../../games/arena/class-numbers.ts';
import { classIdFor } from '../../games/arena/fighter-class.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { type Change, wrongPath } from '../changes.ts';
import { scalar } from '../data.ts';
import { CLASS_KEYS, LOOK_WORDS } from '../design-keys.ts';
import type { Report } from '../report.ts';
import { readName, readWord } from '../values.ts';
import { ClassNames } from './arena-class-names.ts';

/** The settings after `classes.NAME.look=…` or `classes.NAME.name=…`. Nothing if the change is of a number. */
export function changeClass(report: Report, change: Change, settings: ArenaSettings): ArenaSettings | undefined {
  const [, ...between] = change.path;
  const key = CLASS_KEYS.find(between.pop() ?? '');
  if (between.length === 0) return wrongPath(report, change, 'classes.warrior.hp') ?? settings;
  if (key !== 'look' && key !== 'name') return undefined;
  const [names, who] = [new ClassNames(settings), between.join('.')];
  const id = names.keyOf(who) ?? names.read(report, change.key, scalar(change, who));
  const { key: subject, value: data } = change;
  const value = key === 'look' ? readWord(report, subject, data, LOOK_WORDS) : readName(report, subject, data);
  return id && value ? withClass(settings, classIdFor(id), { [key]: value }) : settings;
}
