import { fold } from '../../engine/language.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { answersTo, cleanText, type Name } from '../../engine/names.ts';
import { Roll } from '../../engine/tunables.ts';
import { ClassBook, classNameOf, type FighterClass, labelOfClass } from './fighter-class.ts';
import { classesIn, countOf, type Entrant, rollsClasses } from './settings.ts';
import { dealtTeam, teamLabel, teamsOf } from './teams.ts';
import type { ArenaSettings, FighterSettings } from './types.ts';

/** One listed fighter, a whole class or a team. */
export type Contender = { readonly name: Name } & (
  | { readonly index: number; readonly class?: undefined; readonly team?: undefined }
  | { readonly class: string; readonly index?: undefined; readonly team?: undefined }
  | { readonly team: string; readonly index?: undefined; readonly class?: undefined }
);

/** What each class of these settings is called, by its id. */
export function classNamer(settings: ArenaSettings): (id: string) => Name {
  const labels = new Map(new ClassBook(settings).all.map(({ id, label }) => [id, label]));
  return (id) => classNameOf({ class: id, className: labels.get(id) });
}

/** Whoever may have a chance to win under some settings, which need not make a battle yet. */
export class Contenders {
  readonly roll: Roll;
  readonly book: ClassBook;
  readonly fighters: readonly FighterSettings[];
  /** The classes that can enter. */
  readonly classes: readonly FighterClass[];
  /** By name, or by number where they are dealt. */
  readonly teams: readonly string[];
  private readonly listed: readonly Entrant[];
  private readonly rolls: boolean;
  private readonly dealsTeams: boolean;

  constructor(settings: ArenaSettings) {
    const { fighters = [], teams } = settings;
    this.fighters = fighters;
    this.roll = new Roll(fighters, { ru: 'Нет бойца или класса', en: 'There is no fighter or class' });
    this.book = new ClassBook(settings);
    this.listed = fighters.map(({ name, class: kind }) => ({ name, kind: kind ? this.book.find(kind) : undefined }));
    const roster = { count: countOf(settings), listed: this.listed, rollable: this.book.rollable };
    this.classes = classesIn(roster);
    this.rolls = rollsClasses(roster);
    this.dealsTeams = teams !== undefined;
    this.teams = teams ? range(teams).map(dealtTeam) : [...teamsOf(fighters).values()];
  }

  /** A listed fighter by its index, or a class by its id. */
  of(who: number | string): Contender {
    if (typeof who === 'number') return { name: itemAt(this.fighters, who).name, index: who };
    const kind = this.classNamed(who);
    return { name: kind ? labelOfClass(kind) : who, class: who };
  }

  /** A name comes before a number; and a fighter's before a class's, which comes before a team's. */
  named(typed: string, offered: readonly Name[] = this.otherNames()): Contender {
    const index = this.roll.find(typed);
    if (index !== undefined && answersTo(itemAt(this.fighters, index).name, typed)) return this.of(index);
    // "Class Упырь" is a class, whoever else is called Упырь.
    const kind = this.classNamed(typed) ?? this.classNamed(typed.replace(/^(class|класс) /i, ''));
    if (kind) return this.of(kind.id);
    return this.teamNamed(typed) ?? this.of(this.roll.indexOf(typed, offered));
  }

  classNamed(typed: string): FighterClass | undefined {
    return this.book.find(typed) ?? this.classes.find(({ id }) => id === fold(typed));
  }

  /** "Team Ночь" is a team, whoever else is called Ночь. */
  teamNamed(typed: string): Contender | undefined {
    const name = fold(cleanText(typed));
    const [team] = [name, name.replace(/^(team|команда) /, '')].flatMap((wanted) =>
      this.teams.filter((one) => fold(one) === wanted),
    );
    return team === undefined ? undefined : { name: teamLabel(team), team };
  }

  /** The indexes of its listed fighters. */
  membersOf(who: Contender): number[] {
    if (who.index !== undefined) return [who.index];
    const isMember = (index: number): boolean =>
      who.team === undefined
        ? this.classOf(index)?.id === who.class
        : !this.dealsTeams && fold(this.fighters[index]?.team ?? '') === fold(who.team);
    return range(this.fighters.length).filter(isMember);
  }

  /** A listed fighter's class, unless it is left to chance. */
  classOf(index: number): FighterClass | undefined {
    return this.listed[index]?.kind;
  }

  isRolled(kind: FighterClass): boolean {
    return this.rolls && this.book.rollable.includes(kind);
  }

  /** Whether a class is only listed while others are rolled, so that to describe it would let chance deal it too. */
  isGuest(kind: FighterClass): boolean {
    return this.rolls && this.classes.includes(kind) && !this.book.rollable.includes(kind);
  }

  private otherNames(): Name[] {
    const isPlain = this.book.all.every(({ label }) => label === undefined);
    const classes = isPlain ? this.book.all.map(({ id }) => id) : this.classes.map(labelOfClass);
    return [...classes, ...this.teams.map(teamLabel)];
  }
}
