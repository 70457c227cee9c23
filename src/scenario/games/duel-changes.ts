// biome-ignore-all lint/suspicious/noThenProperty: `then` is a key of the scenario format, and never a function
import { TiltyardError } from '../../engine/errors.ts';
import { formatPercent } from '../../engine/format.ts';
import { fold, type Localized, localized } from '../../engine/language.ts';
import { isSameData, withoutGaps } from '../../engine/lists.ts';
import { answersTo, cleanText, listOfNames, type Name, nameIn, spellings } from '../../engine/names.ts';
import { isNameText } from '../../engine/schema.ts';
import { nearest } from '../../engine/suggest.ts';
import {
  allMoves,
  BELOW_FIELD,
  MONSTER_LIMITS,
  MOVE_FIELDS,
  monsterFaults,
  moveNamed,
} from '../../games/dragon/monster.ts';
import { firstMoves, mapLists, withChances, withoutIdle } from '../../games/dragon/monster-edits.ts';
import { moveRoll } from '../../games/dragon/tunables.ts';
import type { DragonStats, Monster, MonsterMove, MonsterPhase } from '../../games/dragon/types.ts';
import { type Change, keyIn, wrongPath } from '../changes.ts';
import { MOVE_KEYS, PHASE_KEYS } from '../monster-keys.ts';
import { about } from '../numbers.ts';
import type { Report } from '../report.ts';
import { type MoveKey, readMoveValue, readShare, readText } from './duel-moves.ts';

interface Edit<Key> {
  readonly change: Change;
  /** The move's name, or its or the phase's number, as it was typed. */
  readonly who: string;
  readonly key: Key;
  /** Undefined takes the key away. */
  readonly value: unknown;
}

type Patch = Partial<MonsterMove>;

const SET = { source: '--set' };

function chancesOf(moves: readonly MonsterMove[]): Localized {
  return localized((language) =>
    moves
      .flatMap(({ name, chance }) => (chance ? `${nameIn(name, language)} ${formatPercent(chance, language, 2)}` : []))
      .join('; '),
  );
}

/**
 * The changes of a monster's moves and phases. They are made together at the end, since the monster may come from a
 * later flag, and one chance depends on which others are set.
 */
export class MonsterChanges {
  private readonly report: Report;
  private readonly moves: Edit<MoveKey>[] = [];
  private readonly phases: Edit<'below' | 'text'>[] = [];

  constructor(report: Report) {
    this.report = report;
  }

  get isEmpty(): boolean {
    return this.moves.length + this.phases.length === 0;
  }

  /** `path` is what follows `dragon.moves` or `dragon.phases`. */
  add(list: 'moves' | 'phases', path: readonly string[], change: Change): void {
    const { report } = this;
    const [who, last = ''] = [cleanText(path.slice(0, -1).join('.')), path.at(-1)];
    const isCleared = (key: string): boolean => change.value.kind === 'null' && ['then', 'text'].includes(key);
    if (list === 'moves') {
      const key = who ? keyIn(report, change, last, MOVE_KEYS) : wrongPath(report, change, 'dragon.moves.1.damage');
      const value = key && !isCleared(key) ? readMoveValue(report, change.key, key, change) : undefined;
      if (key && (value !== undefined || isCleared(key))) this.moves.push({ change, who, key, value });
      return;
    }
    const isAboutMoves = path.some((part) => PHASE_KEYS.find(part) === 'moves');
    const key =
      /^\d+$/.test(who) && !isAboutMoves
        ? keyIn(report, change, last, PHASE_KEYS)
        : wrongPath(report, change, isAboutMoves ? 'dragon.moves.1.damage' : 'dragon.phases.1.below');
    if (!key || key === 'moves') return;
    const read = (): unknown =>
      key === 'below' ? readShare(report, change.key, change, BELOW_FIELD) : readText(report, change.key, change.value);
    const value = isCleared(key) ? undefined : read();
    if (value !== undefined || isCleared(key)) this.phases.push({ change, who, key, value });
  }

  /** The dragon's moves and phases after the changes. They are of no use after a fault. */
  madeTo(dragon: DragonStats): Monster {
    const faults = this.report.faultCount;
    const { patches, added } = this.patchesFor(dragon);
    const moves = added.length > 0 ? [...firstMoves(dragon), ...added] : dragon.moves;
    const before = { moves, phases: this.phasesOf(dragon) };
    const all = allMoves(before);
    const renamed = (name: Name): Name => {
      const move = moveNamed(all, name);
      return (move && patches.get(move)?.name) ?? name;
    };
    const edited = mapLists(before, (list) => this.patched(list, patches, renamed));
    const monster = withoutIdle(edited);
    if (this.report.faultCount === faults) this.check(edited, monster);
    if (added.length > 0) {
      const names = listOfNames(added.map(({ name }) => name));
      this.report.warn(SET, { ru: `добавлены ходы: ${names.ru}.`, en: `moves are added: ${names.en}.` });
    }
    this.warnOfIdle(edited, monster);
    return monster;
  }

  private phasesOf({ phases = [] }: Monster): MonsterPhase[] {
    const changed = [...phases];
    for (const { change, who, key, value } of this.phases) {
      const phase = changed[Number(who) - 1];
      if (phase) changed[Number(who) - 1] = withoutGaps({ ...phase, [key]: value });
      else {
        const text = {
          ru: `такой фазы нет: всего их у дракона ${phases.length}.`,
          en: `there is no such phase: the dragon has ${phases.length}.`,
        };
        this.report.fault(change, about(change.key, text));
      }
    }
    return changed;
  }

  /** One change of an unknown name is more likely a slip. A new move is given a way to happen, and something to do. */
  private describesMove(who: string, others: readonly MonsterMove[]): boolean {
    const keys = new Set(this.moves.filter((edit) => fold(edit.who) === fold(who)).map(({ key }) => key));
    const follows = this.moves.some(({ key, value }) => key === 'then' && fold(String(value)) === fold(who));
    const known = others.flatMap(({ name }) => spellings(name));
    return (
      (follows || (keys.has('chance') && keys.size > 1)) &&
      isNameText(who) &&
      !/^\d+$/.test(who) &&
      !nearest(who, known)
    );
  }

  private patchesFor(dragon: DragonStats): { patches: Map<MonsterMove, Patch>; added: MonsterMove[] } {
    const [all, roll] = [allMoves(dragon), moveRoll(dragon)];
    const patches = new Map<MonsterMove, Patch>();
    const added: MonsterMove[] = [];
    const moveOf = (who: string): MonsterMove | undefined => {
      const renaming = this.moves.find(({ key, value }) => key === 'name' && answersTo(value as Name, who));
      const known = all[roll.find(who) ?? roll.find(renaming?.who ?? who) ?? -1] ?? moveNamed(added, who);
      if (known || !this.describesMove(who, all)) return known ?? all[roll.indexOf(who)];
      added.push({ name: who });
      return added.at(-1);
    };
    for (const { change, who, key, value } of this.moves) {
      try {
        const move = moveOf(who);
        if (move) patches.set(move, { ...patches.get(move), [key]: value });
      } catch (error) {
        if (!(error instanceof TiltyardError)) throw error;
        this.report.fault(change, about(change.key, error.text));
      }
    }
    return { patches, added };
  }

  private patched(
    list: readonly MonsterMove[],
    patches: ReadonlyMap<MonsterMove, Patch>,
    renamed: (name: Name) => Name,
  ): MonsterMove[] {
    const given = new Map<number, number>();
    const moves = list.map((move, index) => {
      const { chance, ...patch } = patches.get(move) ?? {};
      if (chance !== undefined) given.set(index, chance);
      // As in a sweep, a number that is left out stays so at 0.
      const news = Object.entries(patch).filter(([key, value]) => key in move || !(key in MOVE_FIELDS && value === 0));
      const next: MonsterMove = { ...move, ...Object.fromEntries(news) };
      return withoutGaps({ ...next, then: next.then && renamed(next.then) });
    });
    if ([...given].every(([index, chance]) => chance === (list[index]?.chance ?? 0))) return moves;
    const shared = withChances(moves, given);
    const others = shared.filter((move, index) => !given.has(index) && move.chance && move !== moves[index]);
    if (others.length > 0) {
      const now = chancesOf(others);
      this.report.warn(SET, {
        ru: `чтобы в сумме вышло 100%, другие шансы стали такими: ${now.ru}.`,
        en: `to come to 100%, the other chances become: ${now.en}.`,
      });
    }
    return shared;
  }

  private check(edited: Monster, monster: Monster): void {
    // A wrong name or `then` must not go unseen because it has made its move idle.
    const ofNames = monsterFaults(edited).filter(({ path }) => ['name', 'then'].includes(String(path.at(-1))));
    const ofSums = monsterFaults(monster).filter(({ path }) => path.at(-1) === 'moves');
    for (const { path, text } of [...ofNames, ...ofSums]) {
      const list = path[0] === 'phases' ? `dragon.phases.${Number(path[1]) + 1}.moves` : 'dragon.moves';
      this.report.fault(SET, about(list, text));
    }
    if ((monster.moves?.length ?? 0) > MONSTER_LIMITS.moves) {
      const most = MONSTER_LIMITS.moves;
      this.report.fault(SET, { ru: `в списке больше ${most} ходов.`, en: `the list has more than ${most} moves.` });
    }
  }

  private warnOfIdle(edited: Monster, monster: Monster): void {
    const staying = allMoves(monster);
    const gone = allMoves(edited).filter(({ name }) => !staying.some((move) => isSameData(move.name, name)));
    if (gone.length === 0) return;
    const names = listOfNames(gone.map(({ name }) => name));
    this.report.warn(SET, {
      ru: `эти ходы теперь невозможны, и они убраны: ${names.ru}.`,
      en: `these moves can no longer happen, and are left out: ${names.en}.`,
    });
  }
}
