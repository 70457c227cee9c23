import { TiltyardError } from '../../src/engine/errors.ts';
import { Random } from '../../src/engine/random.ts';
import { legalPicks } from '../../src/games/draft/rules.ts';
import { DUEL_MOVES } from '../../src/games/dragon/types.ts';
import { arena, draft, dragon, lifeboat, saga, tournament } from '../../src/games/registry.ts';
import { Session } from '../../src/play/session.ts';

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => `seed ${index}`);
}

/** The error that an action must end in. */
export function faultOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (error instanceof TiltyardError) return error;
    throw error;
  }
  throw new Error('The action was expected to fail');
}

/** Dice that give these rolls, in a circle. */
export function loadedDice(...rolls: number[]) {
  let next = 0;
  return Object.assign(new Random('', 'play'), { next: () => rolls[next++ % rolls.length] });
}

// Each of these makes up a move, legal or not.

export function anyBoatMove({ seats }, random: Random) {
  const seat = () => random.between(0, seats.length + 1);
  const name = random.pick(['Ким', 'Kim', '7', 'row', '']);
  return random.pick([
    { type: 'add', name, strength: random.between(0, 3) },
    { type: 'fight', attacker: seat(), target: seat() },
    { type: 'heal', seat: seat() },
    ...Array(4).fill({ type: 'row', seat: seat() }),
  ]);
}

function anyDuelMove(_state, random: Random) {
  return random.pick([...DUEL_MOVES, 'attack', 'attack']);
}

function anyPick(state, random: Random) {
  const [fighter, thing] = [random.between(-1, 10), random.between(-1, 16)];
  const legal = legalPicks(state);
  const wild = [
    { type: 'fighter', fighter },
    { type: 'thing', thing, wearer: fighter },
  ];
  return random.pick([...wild, random.pick(legal), { ...legal[0], ...(state.phase === 'things' && { thing }) }]);
}

function anyTournamentMove({ stage, players, rounds }, random: Random) {
  const player = random.between(1, players.length + 1);
  const index = () => random.between(0, 3);
  const picks = [
    { type: 'class', player, class: index() },
    { type: 'thing', player, thing: index(), ...(rounds.length > 3 && { replaces: index() }) },
    { type: 'decline', player },
  ];
  const rare = [
    { type: 'join', player: player + index(), name: { ru: 'Ким', en: 'Kim' } },
    { type: 'remove', player },
    { type: stage === 'result' && rounds.length < 4 ? 'next' : 'finish' },
  ];
  return random.pick([...picks, ...picks, { type: 'next' }, random.pick(rare)]);
}

function anySagaMove({ part }, random: Random) {
  const treasure = { type: 'treasure', treasure: random.between(0, 3) };
  const anyMove = { lifeboat: anyBoatMove, draft: anyPick, dragon: anyDuelMove }[part?.game];
  return anyMove && random.next() < 0.95 ? { type: part.game, move: anyMove(part.state, random) } : treasure;
}

/** Monsters that random play beats about half the time, and soon. */
export const SHORT_SAGA = { voyage: { shore: 3 }, monsters: [200, 400, 1000].map((hp) => ({ hp })) };

export const MODES = [
  { mode: 'lifeboat', game: lifeboat, settings: {}, anyMove: anyBoatMove },
  { mode: 'voyage', game: lifeboat, settings: { rules: 'voyage' }, anyMove: anyBoatMove },
  { mode: 'dragon', game: dragon, settings: {}, anyMove: anyDuelMove },
  { mode: 'tactics', game: dragon, settings: { rules: 'tactics' }, anyMove: anyDuelMove },
  { mode: 'monster', game: dragon, settings: { opponent: 'yaga', hero: { hp: 3000 } }, anyMove: anyDuelMove },
  { mode: 'arena', game: arena, settings: {} },
  { mode: 'elves', game: arena, settings: { elves: true } },
  { mode: 'heroes', game: arena, settings: { pack: 'heroes', teams: 3, fatigue: 6 } },
  { mode: 'draft', game: draft, settings: {}, anyMove: anyPick },
  { mode: 'heroes-draft', game: draft, settings: { pack: 'heroes' }, anyMove: anyPick },
  { mode: 'saga', game: saga, settings: SHORT_SAGA, anyMove: anySagaMove },
  { mode: 'tournament', game: tournament, settings: {}, anyMove: anyTournamentMove },
];

/** A whole game played at random, as its turns: a step, a move, or a refused move. `visit` may swap the session. */
export function playOut({ game, settings, anyMove = undefined }, seed: string, visit = (session, _turn) => session) {
  const player = new Random(seed, 'computer');
  const turns = [];
  let session = Session.start(game, settings, seed);
  while (session.outcome === 'unfinished') {
    if (turns.length > 5000) throw new Error(`The game of "${seed}" does not end`);
    const status = session.status();
    const choose = () => (anyMove ? anyMove(session.view(), player) : player.pick(session.legalMoves()));
    const move = status.kind === 'choose' ? choose() : undefined;
    const { events = [], refusal } = move === undefined ? { events: session.step() } : session.play(move);
    const turn = { by: status.by, move, events, refusal, state: session.view() };
    turns.push(structuredClone(turn));
    session = visit(session, turn) ?? session;
  }
  return { session, turns, events: turns.flatMap(({ events }) => events) };
}
