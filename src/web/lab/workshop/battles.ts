// The battles that show a design off.
import { withoutGaps } from '../../../engine/lists.ts';
import { Contenders } from '../../../games/arena/contenders.ts';
import { DUELLIST } from '../../../games/arena/duellist.ts';
import { COUNT_FIELD, TEAMS_FIELD } from '../../../games/arena/fields.ts';
import { teamsOf } from '../../../games/arena/teams.ts';
import type { ArenaSettings, FighterSettings } from '../../../games/arena/types.ts';
import type { Piece } from './classes.ts';

function championOf({ name, id }: Piece): FighterSettings {
  return { name, class: id };
}

/** The duel that the table of match-ups counts. */
export function duelOf({ classes, pack, fatigue }: ArenaSettings, two: readonly Piece[]): ArenaSettings {
  const fighters = two.map((piece) => ({ ...championOf(piece), ...DUELLIST, things: [] }));
  return withoutGaps({ classes, pack, fatigue, fighters });
}

/** Chance alone might leave a new class out. So each class sends a champion; or, to a listed roster, `star` does. */
function castOf(arena: ArenaSettings, pieces: readonly Piece[], star: Piece): FighterSettings[] {
  const { fighters = [] } = arena;
  if (fighters.length === 0) return pieces.map(championOf);
  const contenders = new Contenders(arena);
  const isListed = contenders.membersOf(contenders.of(star.id)).length > 0;
  return isListed || fighters.length >= COUNT_FIELD.max
    ? [...fighters]
    : [...fighters, { ...championOf(star), ...DUELLIST }];
}

/** Each fights alone. */
export function meleeOf(arena: ArenaSettings, pieces: readonly Piece[], star: Piece): ArenaSettings {
  const fighters = castOf(arena, pieces, star).map(({ team: _team, ...fighter }) => fighter);
  return { ...arena, teams: undefined, fighters, count: Math.max(arena.count ?? 0, fighters.length, COUNT_FIELD.min) };
}

/** In the design's own teams, or else in two of the same size. */
export function teamBattleOf(arena: ArenaSettings, pieces: readonly Piece[], star: Piece): ArenaSettings {
  const fighters = castOf(arena, pieces, star);
  const least = Math.max(arena.count ?? 0, fighters.length);
  if (!arena.teams && teamsOf(fighters).size > 1) return { ...arena, fighters, count: least };
  const { teams = TEAMS_FIELD.min } = arena;
  const even = Math.min(COUNT_FIELD.max, teams * Math.max(2, Math.ceil(least / teams)));
  return { ...arena, teams, fighters, count: arena.fighters?.length || arena.count ? Math.max(least, teams) : even };
}
