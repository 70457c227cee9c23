import { expect, test } from 'vitest';
import { draft } from '../games/draft/game.ts';
import { legalPicks } from '../games/draft/rules.ts';
import { computerPick, draftHint } from './draft-computer.ts';
import { Session } from './session.ts';

function playOut(session, pick) {
  while (session.status().kind === 'choose') expect(session.play(pick(session.status().by)).ok).toBe(true);
  return session.advance();
}

const fighter = (changes) => ({ name: 'A', class: 'warrior', hp: 100, attack: 15, protection: 0.1, ...changes });
const asText = (moves) => moves.map((move) => JSON.stringify(move)).sort();

test('hard beats easy from either side', () => {
  let wins = 0;
  for (let seed = 0; seed < 20; seed++) {
    const hard = seed % 2 ? 'player' : 'computer';
    const session = Session.start(draft, {}, `${seed}`);
    playOut(session, (side) => computerPick(session, side === hard ? 'hard' : 'easy'));
    wins += Number(session.outcome === hard);
  }
  expect(wins).toBeGreaterThanOrEqual(17);
});

test("the level is the set-up's, and a resumed draft gets the same pick", () => {
  for (const level of ['easy', 'hard']) {
    const session = Session.start(draft, { level }, 'resume');
    session.play({ type: 'fighter', fighter: 0 });
    expect(computerPick(Session.resume(draft, session.record()))).toEqual(computerPick(session, level));
  }
});

test('a hint rates every legal pick, best first, and changes nothing', () => {
  const [hinted, plain] = [0, 1].map(() => Session.start(draft, { level: 'easy' }, 'hint'));
  const events = playOut(hinted, (side) => {
    if (side === 'player') {
      const hint = draftHint(hinted);
      expect(asText(hint.map(({ move }) => move))).toEqual(asText(legalPicks(hinted.view())));
      expect(hint).toEqual(hint.toSorted((a, b) => b.win - a.win));
    }
    return computerPick(hinted);
  });
  expect(events).toEqual(playOut(plain, () => computerPick(plain)));
  expect(draftHint(hinted)).toEqual([]);
});

test('a champion is found in a pool of thousands', () => {
  const fighters = Array(3000)
    .fill(fighter())
    .with(1234, fighter({ hp: 5000 }));
  const things = Array(3000).fill({ name: 'Twig', life: 1 }).with(2345, { name: 'Sword', attack: 50 });
  const session = Session.start(draft, { fighters, things }, '1');
  expect(draftHint(session)[0]).toEqual({ move: { type: 'fighter', fighter: 1234 }, win: expect.closeTo(1, 1) });
  playOut(session, () => computerPick(session));
  expect(session.moves[0]).toEqual({ type: 'fighter', fighter: 1234 });
  expect(session.setup.things[session.moves[6].thing].name).toBe('Sword');
});

test.each([
  ['unarmed', { attack: 0 }],
  ['unhurtable', { protection: 1 }],
  ['all but immortal', { hp: 1e6, attack: 0.01 }],
])('a pool of %s fighters still gets picks and chances', (_, changes) => {
  const things = Array(12).fill({ name: 'Twig' });
  const session = Session.start(draft, { fighters: Array(6).fill(fighter(changes)), things }, '1');
  expect(draftHint(session).map(({ win }) => win)).toEqual(Array(6).fill(changes.hp ? 0.5 : 0));
  expect(session.play(computerPick(session)).ok).toBe(true);
});
