import { LANGUAGES } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { answersTo, nameIn } from '../../engine/names.ts';
import { Roll, rowsFor } from '../../engine/tunables.ts';
import type { Contenders } from './contenders.ts';
import { THING_ABILITY_FIELDS, THING_FIELDS } from './fields.ts';
import { unpacked } from './packs.ts';
import type { ArenaTunable } from './tunables.ts';
import type { ArenaSettings, ThingSettings } from './types.ts';

const FIELDS = { ...THING_FIELDS, ...THING_ABILITY_FIELDS };

/** The armoury first, with its pack's things, then the things written in place on fighters. */
function allThings(settings: ArenaSettings): ThingSettings[] {
  const { things = [], fighters = [] } = unpacked(settings);
  const worn = fighters.flatMap((fighter) => fighter.things ?? []);
  return [...things, ...worn.filter((thing) => typeof thing !== 'string')];
}

/** `index` counts as `allThings` does. A pack's thing is written out whole, and so takes the place of the pack's. */
export function withThing(settings: ArenaSettings, index: number, change: Partial<ThingSettings>): ArenaSettings {
  const { things: armoury = [] } = unpacked(settings);
  const { things = [] } = settings;
  const stored = armoury[index];
  if (stored) {
    const place = settings.pack ? things.indexOf(stored) : index;
    const changed = { ...stored, ...change };
    return { ...settings, things: place < 0 ? [...things, changed] : things.with(place, changed) };
  }
  let passed = armoury.length;
  const fighters = settings.fighters?.map((fighter) => {
    const worn = fighter.things?.map((one) =>
      typeof one !== 'string' && passed++ === index ? { ...one, ...change } : one,
    );
    return worn ? { ...fighter, things: worn } : fighter;
  });
  return { ...settings, fighters };
}

/** The numbers of the things that some settings name. */
export class ThingTunables {
  readonly roll: Roll;
  readonly things: readonly ThingSettings[];
  private readonly contenders: Contenders;

  constructor(settings: ArenaSettings, contenders: Contenders) {
    this.things = allThings(settings);
    this.roll = new Roll(this.things, { ru: 'Нет вещи', en: 'There is no thing' });
    this.contenders = contenders;
  }

  /** Its stats and every ability. */
  of(index: number, called: string = this.roll.nameOf(index)): ArenaTunable[] {
    const thing = itemAt(this.things, index);
    return rowsFor(`things.${called}.`, thing.name, FIELDS, (key) => ({
      value: thing[key] ?? 0,
      holder: () => {
        const wearer = this.contenders.fighters.findIndex((_, fighter) => this.isWornBy(fighter, index));
        return wearer < 0 ? undefined : this.contenders.of(wearer);
      },
      turn: (old, change) => withThing(old, index, { [key]: change(thing[key] ?? 0) }),
    }));
  }

  /** The paths keep to the number, or to the language, that was typed. */
  named(typed: string): ArenaTunable[] {
    const index = this.roll.indexOf(typed);
    const { name } = itemAt(this.things, index);
    const spelt = LANGUAGES.map((language) => nameIn(name, language)).find((one) => answersTo(one, typed));
    return this.of(index, spelt ?? this.roll.numberOf(index));
  }

  isWornBy(fighter: number, index: number): boolean {
    const thing = itemAt(this.things, index);
    const { things = [] } = itemAt(this.contenders.fighters, fighter);
    return things.some((worn) => (typeof worn === 'string' ? answersTo(thing.name, worn) : worn === thing));
  }
}
