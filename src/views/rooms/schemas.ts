import * as z from 'zod/mini';
import type { Field } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Name } from '../../engine/names.ts';
import type { GameRecord } from '../../engine/record.ts';
import { numberIn, oneOf, type Schema } from '../../engine/schema.ts';
import type { ArenaSettings, BattleEvent, Fighter, ThingData } from '../../games/arena/types.ts';
import type { DraftEvent, DraftMove, DraftSetup, DraftState } from '../../games/draft/types.ts';
import { ROUNDS_FIELD } from '../../games/tournament/defaults.ts';
import type { Outfit, ThingPick, TournamentPick } from '../../games/tournament/types.ts';
import { described, named } from '../components.ts';
import { counter } from '../ladder/schemas.ts';
import { COMPUTERS_FIELD, SECONDS_FIELD } from './fields.ts';

// What rooms take and show. The pages draw from the same JSON that a bot reads.

export const USUAL_SECONDS = 30;

const whole = z.int();
const id = described(z.int(), "A player's id.");
const moment = described(z.int(), "Milliseconds since 1970, by the server's clock.");

function wholeIn(field: Field, description: string): Schema<number> {
  return numberIn(field).check(z.meta({ type: 'integer', minimum: field.min, maximum: field.max, description }));
}

/** Data of the games themselves, which the library's types describe. */
function ofLibrary<T>(type: string): Schema<T> {
  return z.custom<T>().check(z.meta({ description: `The library's ${type}.` }));
}

const KINDS = ['tournament', 'draft'] as const;
const rounds = z.optional(wholeIn(ROUNDS_FIELD, 'How many rounds a tournament has.'));
const seconds = z.optional(wholeIn(SECONDS_FIELD, 'The time for a pick. 0 waits for everyone.'));

export const newRoom = named(
  'NewRoom',
  z.strictObject({
    kind: oneOf(KINDS).check(z.meta({ type: 'string', enum: KINDS })),
    rounds,
    seconds,
    heroes: z.optional(described(z.boolean(), 'Whether a draft is played with the heroes.')),
  }),
);

export const roomSettings = named(
  'RoomSettings',
  z.strictObject({
    rounds,
    seconds,
    computers: z.optional(wholeIn(COMPUTERS_FIELD, 'How many computer players there are to be.')),
    scenario: z.optional(z.nullable(ofLibrary<ArenaSettings>('ArenaSettings, or null for the heroes'))),
    isOpen: z.optional(described(z.boolean(), 'False closes the door to newcomers.')),
    isPaused: z.optional(described(z.boolean(), 'True stops the clock.')),
  }),
);

export const playerName = named(
  'PlayerName',
  z.strictObject({ name: described(z.string(), `1 to ${LIMITS.nameLength} characters.`) }),
);

const index = z.int().check(z.nonnegative());

type HostMove = { readonly type: 'start' | 'next' };
export type RoomMove = HostMove | TournamentPick | DraftMove;

const move = named(
  'RoomMove',
  z.union([
    described(z.strictObject({ type: z.enum(['start', 'next']) }), "A tournament's host starts it, or ends the stage."),
    described(z.strictObject({ type: z.literal('class'), class: index }), 'An index into `own.classes`.'),
    described(
      z.strictObject({ type: z.literal('thing'), thing: index, replaces: z.optional(index) }),
      'In a tournament: indexes into `own.match.offer`, and into the four things worn.',
    ),
    described(z.strictObject({ type: z.literal('decline') }), 'Keeps the four things worn.'),
    described(z.strictObject({ type: z.literal('fighter'), fighter: index }), "In a draft: of the pool's fighters."),
    described(z.strictObject({ type: z.literal('thing'), thing: index, wearer: index }), "In a draft: of the pool's."),
  ]),
);

export const sentMove = named(
  'SentMove',
  z.strictObject({
    turn: described(z.nullable(z.string()), "The room's `turn`."),
    move: z.unknown().check(z.meta({ description: "One of the room's `legal` moves." })),
  }),
);

export const rematch = named(
  'Rematch',
  z.strictObject({ game: described(whole, '`draft.game` of the game just over.') }),
);
export const recordQuery = z.object({ game: z.optional(counter) });
export const roomRecord = named('RoomRecord', ofLibrary<GameRecord>('GameRecord'));

const seated = {
  id,
  name: z.string(),
  isComputer: z.boolean(),
  isAway: described(z.boolean(), 'Has left, and is played by chance.'),
  isReleased: described(z.boolean(), 'Whoever joins next under this name gets the seat.'),
};

const score = { points: z.number(), place: described(whole, 'Equals share one.') };

const contestant = named(
  'TournamentPlayer',
  z.object({
    ...seated,
    ...score,
    opponentsPoints: z.number(),
    duelsWon: whole,
    before: described(z.object(score), 'Before the last round that was fought.'),
    class: described(z.nullable(whole), 'An index into `tournament.classes`, once it is revealed.'),
    expected: described(z.nullable(z.number()), 'At the end: the points that these picks win on average.'),
    isChoosing: described(z.optional(z.boolean()), 'Only the host and watchers are told.'),
  }),
);

const match = named(
  'TournamentMatch',
  z.object({
    offer: z.array(ofLibrary<ThingData>('ThingData')),
    fatigue: whole,
    corners: described(
      z.array(
        z.object({
          player: id,
          outfit: ofLibrary<Outfit>('Outfit: the class and the things before this pick'),
          hasPicked: z.boolean(),
          pick: described(z.nullable(ofLibrary<ThingPick>('ThingPick')), 'Null until the round is fought.'),
          byChance: z.boolean(),
        }),
      ),
      'Two, or one for a bye.',
    ),
    result: described(
      z.nullable(
        z.object({
          wins: z.array(whole),
          winner: z.nullable(id),
          duels: described(
            z.array(z.array(z.array(ofLibrary<BattleEvent>('BattleEvent')))),
            'The events of each blow of each duel. Fighters are indexes into `corners`.',
          ),
        }),
      ),
      'Null until the round is fought, and for a bye.',
    ),
  }),
);

const common = {
  code: z.string(),
  phase: z.enum(['lobby', 'playing', 'over']),
  version: described(whole, 'Grows with every change, so the later of two replies can be told.'),
  now: moment,
  isOpen: z.boolean(),
  invitations: described(z.array(z.string()), 'Links that others can open; none if the site is local only.'),
  you: z.object({
    player: z.nullable(id),
    isHost: z.boolean(),
    wasRemoved: z.boolean(),
    recoveryKey: described(z.optional(z.string()), "The host's."),
  }),
  turn: described(z.nullable(z.string()), 'Names the decision now open to this cookie, if there is one.'),
  legal: described(z.array(move), 'The moves that this cookie may send now.'),
};

const pair = z.tuple([id, id]);

const board = {
  players: described(z.array(contestant), 'The best first.'),
  rounds: described(
    z.array(
      z.object({
        pairs: z.array(z.object({ players: pair, wins: z.tuple([whole, whole]), winner: z.nullable(id) })),
        bye: z.nullable(id),
      }),
    ),
    'Those that have been fought. They may name a player who has since been removed.',
  ),
  tournament: z.object({
    stage: z.enum(['lobby', 'class', 'pick', 'result', 'over']),
    round: described(whole, 'The one that is open or was last fought; 0 before the first.'),
    lastRound: whole,
    classes: z.array(ofLibrary<Fighter>('Fighter, with nothing on')),
    pairs: described(z.array(pair), 'Of this round, the top match first.'),
    bye: z.nullable(id),
  }),
  top: described(z.nullable(match), 'The top match, for the host and watchers.'),
};

const tournamentRoom = named(
  'TournamentRoom',
  z.object({
    kind: z.literal('tournament'),
    ...common,
    ...board,
    clock: z.object({
      seconds: whole,
      isPaused: z.boolean(),
      endsAt: z.nullable(moment),
      left: described(z.nullable(whole), 'Milliseconds, while the clock is paused in a stage that has one.'),
    }),
    scenario: described(
      z.nullable(
        z.object({
          classes: z.array(ofLibrary<Name>('Name')),
          things: whole,
          notes: z.array(ofLibrary<Localized>('Localized')),
        }),
      ),
      'In the lobby: what the host has put in place of the heroes.',
    ),
    own: described(
      z.nullable(
        z.object({
          classes: described(z.array(whole), 'On offer, as indexes into `tournament.classes`.'),
          pick: described(z.nullable(ofLibrary<TournamentPick>('TournamentPick')), 'Made, and not yet revealed.'),
          match: z.nullable(match),
          last: described(z.nullable(match), "Past a round's result: the match fought in it, with no `duels`."),
        }),
      ),
      "A player's own part, once the tournament has started.",
    ),
  }),
);

const draftRoom = named(
  'DraftRoom',
  z.object({
    kind: z.literal('draft'),
    ...common,
    players: z.array(z.object({ ...seated, wantsRematch: z.boolean() })),
    draft: z.nullable(
      z.object({
        game: described(whole, 'From 1. Each rematch is the next.'),
        sides: described(z.object({ player: id, computer: id }), 'The sides keep the names of the draft for one.'),
        setup: ofLibrary<DraftSetup>('DraftSetup'),
        state: ofLibrary<DraftState>('DraftState, before the battle'),
        picks: z.array(ofLibrary<DraftEvent>('DraftEvent')),
        battle: described(z.array(z.array(ofLibrary<DraftEvent>('DraftEvent'))), 'The events of each step.'),
        winner: described(z.nullable(id), 'Null until the game is over, and after a draw.'),
      }),
    ),
  }),
);

export const room = named('Room', z.union([tournamentRoom, draftRoom]));

export type RoomKind = (typeof KINDS)[number];
export type NewRoom = z.infer<typeof newRoom>;
export type RoomSettings = z.infer<typeof roomSettings>;
export type RoomView = z.infer<typeof room>;
export type TournamentRoom = z.infer<typeof tournamentRoom>;
export type DraftRoom = z.infer<typeof draftRoom>;
export type TournamentPlayer = z.infer<typeof contestant>;
export type MatchView = z.infer<typeof match>;
/** What a projector shows of a tournament, live or from a record. */
export type Board = Pick<TournamentRoom, keyof typeof board>;
export type SeatView = Pick<TournamentPlayer, keyof typeof seated>;
