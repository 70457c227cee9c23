// How one stage of a tournament leads to the next. The order of the dice here is part of the record format.
import { itemAt, range } from '../../engine/lists.ts';
import type { Random } from '../../engine/random.ts';
import { MOST_THINGS_WORN } from '../arena/fields.ts';
import { OFFERED, PLAYERS } from './defaults.ts';
import { fightBout } from './duels.ts';
import { picksOf, thingPicks, wornAfter } from './outfit.ts';
import { pairUp } from './pairing.ts';
import { standingsOf } from './standings.ts';
import type { Contestant, Entrant, Hand, TournamentEvent, TournamentSetup, TournamentState } from './types.ts';

export interface Change {
  readonly state: TournamentState;
  readonly events: TournamentEvent[];
}

export function contestantIn({ players }: Pick<TournamentState, 'players'>, id: number): Contestant {
  return itemAt(
    players,
    players.findIndex((player) => player.id === id),
  );
}

/** The player's pair in the round that is open or was last fought. */
export function pairOf({ pairing }: TournamentState, id: number): readonly number[] | undefined {
  return pairing.pairs.find((pair) => pair.includes(id));
}

export function entrantOf({ id, name }: Entrant): Entrant {
  return { id, name };
}

export function newcomer(setup: TournamentSetup, entrant: Entrant, random: Random): Contestant {
  const offer = random.sample(range(setup.classes.length), OFFERED);
  return { ...entrant, class: null, things: [], offer, pick: null, isRemoved: false };
}

export function openTournament(setup: TournamentSetup, random: Random): TournamentState {
  const players = setup.players.map((entrant) => newcomer(setup, entrant, random));
  return { stage: 'class', players, pairing: { pairs: [], bye: null }, rounds: [] };
}

/** Things that are not worn already, as long as there are enough of those. */
function drawThings(setup: TournamentSetup, count: number, worn: readonly number[], random: Random): number[] {
  const all = range(setup.things.length);
  const fresh = all.filter((thing) => !worn.includes(thing));
  const drawn = random.sample(fresh.length >= count ? fresh : all, count);
  return [...drawn, ...range(count - drawn.length).map(() => random.pick(all))];
}

/** Whoever has no class yet gets the one that they picked, and as many things as the others have. */
function admit(setup: TournamentSetup, state: TournamentState, random: Random): Change {
  const events: TournamentEvent[] = [];
  const players = state.players.map((player): Contestant => {
    if (player.class !== null || player.isRemoved) return player;
    const kind = player.pick?.type === 'class' ? itemAt(player.offer, player.pick.class) : random.pick(player.offer);
    const things = drawThings(setup, Math.min(state.rounds.length, MOST_THINGS_WORN), [], random);
    events.push({ type: 'class', player: entrantOf(player), class: kind, things: [...things], byChance: !player.pick });
    return { ...player, class: kind, things, pick: null };
  });
  return { state: { ...state, players }, events };
}

function openRound(setup: TournamentSetup, before: TournamentState, random: Random): Change {
  const { state, events } = admit(setup, before, random);
  const pairing = pairUp(state, random);
  const offers = new Map<number, number[]>();
  for (const ids of [...pairing.pairs, ...(pairing.bye === null ? [] : [[pairing.bye]])]) {
    const worn = ids.flatMap((id) => contestantIn(state, id).things);
    const offer = drawThings(setup, OFFERED, worn, random);
    for (const id of ids) offers.set(id, offer);
  }
  const players = state.players.map((player) => ({ ...player, offer: offers.get(player.id) ?? [] }));
  return {
    state: { ...state, stage: 'pick', players, pairing },
    events: [...events, { type: 'round', round: state.rounds.length + 1 }],
  };
}

/** One who was removed in mid-round still fights it, or the opponent would get a point for nothing. */
function fightRound(setup: TournamentSetup, state: TournamentState, random: Random): Change {
  const events: TournamentEvent[] = [];
  const worn = new Map<number, readonly number[]>();
  const named = (id: number): Entrant => entrantOf(contestantIn(state, id));
  const reveal = (id: number): Hand => {
    const { class: kind, things, offer, pick: own } = contestantIn(state, id);
    const pick = own && own.type !== 'class' ? own : random.pick(thingPicks(things.length));
    const taken = pick.type === 'thing' && {
      thing: itemAt(offer, pick.thing),
      ...(pick.replaces !== undefined && { replaces: itemAt(things, pick.replaces) }),
    };
    events.push({ type: 'take', player: named(id), ...taken, byChance: !own });
    worn.set(id, wornAfter(things, offer, pick));
    return { player: id, class: kind ?? -1, things, offer, pick, byChance: !own };
  };
  const bouts = state.pairing.pairs.map(([first, second]) => {
    const bout = fightBout(setup, { hands: [reveal(first), reveal(second)], dice: random.below(2 ** 32) });
    events.push({ type: 'match', players: [named(first), named(second)], wins: [...bout.wins] });
    return bout;
  });
  const bye = state.pairing.bye === null ? null : reveal(state.pairing.bye);
  if (bye) events.push({ type: 'bye', player: named(bye.player) });
  const players = state.players.map((player) => {
    const things = worn.get(player.id);
    return things ? { ...player, things, offer: [], pick: null } : player;
  });
  return { state: { ...state, stage: 'result', players, rounds: [...state.rounds, { bouts, bye }] }, events };
}

export function finish(state: TournamentState): Change {
  const first = standingsOf(state).filter(({ place }) => place === 1);
  const winners = first.map(({ player }) => entrantOf(contestantIn(state, player)));
  const players = state.players.map((player) => ({ ...player, offer: [], pick: null }));
  return {
    state: { ...state, stage: 'over', players },
    events: [{ type: 'end', winners, points: first[0]?.points ?? 0 }],
  };
}

/** Whether a round has yet to open, which a latecomer could enter. */
export function hasRoundAhead(setup: TournamentSetup, { stage, rounds }: TournamentState): boolean {
  return stage !== 'over' && rounds.length + Number(stage === 'pick') < setup.rounds;
}

export function nextStage(setup: TournamentSetup, state: TournamentState, random: Random): Change {
  if (state.stage === 'pick') return fightRound(setup, state, random);
  const hasField = state.players.filter(({ isRemoved }) => !isRemoved).length >= PLAYERS.fewest;
  return hasField && hasRoundAhead(setup, state) ? openRound(setup, state, random) : finish(state);
}

/** Those whose picks the stage waits for. A latecomer holds nobody up. */
export function stillChoosing({ stage, players }: TournamentState): Contestant[] {
  const isInStage = (player: Contestant): boolean => stage === 'class' || player.class !== null;
  return players.filter((player) => !player.isRemoved && isInStage(player) && picksOf(player).length > 0);
}
