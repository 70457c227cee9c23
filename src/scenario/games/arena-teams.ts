import { excerpt } from '../../engine/names.ts';
import { countOf } from '../../games/arena/settings.ts';
import { teamsOf } from '../../games/arena/teams.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { type Data, dictionary, type Entry, entry, isCollection, list, scalar } from '../data.ts';
import { DESIGN_KEYS, FIGHTER_EXTRAS } from '../design-keys.ts';
import { ARENA_KEYS, columnOf } from '../keys.ts';
import type { Place, Report } from '../report.ts';
import { membersOf, type Row, rowsOf, withName } from '../rows.ts';
import type { TopLevel } from '../sections.ts';
import { arenaLists } from './arena-lists.ts';

interface Group {
  readonly team: Data;
  readonly members: Data;
}

/** `{name: Ночь, fighters: […]}`. Under `teams`, `Ночь: […]` is a group too. */
function groupOf(row: Row, isUnderTeams: boolean): Group | undefined {
  const label = row.label === undefined ? undefined : scalar(row.at, row.label);
  const members = membersOf(row);
  if (!members)
    return isUnderTeams && label && row.data.kind === 'list' ? { team: label, members: row.data } : undefined;
  const [name, ...others] = row.entries?.filter((given) => given !== members) ?? [];
  const isName = !name || columnOf(name.key) === 'name' || FIGHTER_EXTRAS.find(name.key) === 'team';
  const team = name?.value ?? label;
  return team && isName && others.length === 0 ? { team, members: members.value } : undefined;
}

/** Groups as one list, in which each fighter has a `team`. */
function ungrouped(data: Data, isUnderTeams: boolean): Data | undefined {
  const rows = isCollection(data) ? rowsOf(data) : [];
  const groups = rows.flatMap((row) => groupOf(row, isUnderTeams) ?? []);
  if (groups.length < (isUnderTeams ? 2 : 1) || groups.length < rows.length) return undefined;
  const fighters = groups.flatMap(({ team, members }) =>
    rowsOf(members, 'class').map((row) =>
      row.entries ? dictionary(row.at, [entry(team, 'team', team), ...withName(row)]) : row.data,
    ),
  );
  return list(data, fighters);
}

/** The entries of a file, with its groups of fighters written out. `teams` lists the fighters only if nothing else does. */
export function withGroupsOpened(top: TopLevel): readonly Entry[] {
  const isTeams = ({ key }: Entry): boolean => DESIGN_KEYS.find(key) === 'teams';
  const hasRoster =
    top.entries.some(isTeams) && arenaLists(top).some(({ holds, given }) => holds !== 'things' && !isTeams(given));
  return top.entries.map((given) => {
    const isRoster = isTeams(given) ? !hasRoster : ARENA_KEYS.find(given.key) === 'fighters';
    const fighters = isRoster && !top.wanted.names.has(given.key) && ungrouped(given.value, isTeams(given));
    return fighters ? entry(given, isTeams(given) ? 'fighters' : given.key, fighters) : given;
  });
}

/** A list in which everyone has the same `team` names a club or a form, and its fighters are each for themselves. */
export function withoutLoneTeam(report: Report, at: Place, settings: ArenaSettings): ArenaSettings {
  const { fighters = [], teams } = settings;
  const [only, other] = teamsOf(fighters).values();
  const hasLoners = fighters.filter(({ team }) => team !== undefined).length < countOf(settings);
  if (only === undefined || other !== undefined || hasLoners || teams !== undefined) return settings;
  report.warn(at, {
    ru: `все бойцы в одной команде «${excerpt(only)}», поэтому team пропущено: каждый бьётся сам за себя.`,
    en: `every fighter is in the team "${excerpt(only)}", so team is skipped: each fights alone.`,
  });
  return { ...settings, fighters: fighters.map(({ team: _, ...fighter }) => fighter) };
}
