import { expect, test } from 'vitest';
import { hardDraftChance } from '../../test/support/drafts.ts';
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

test.each([{}, { pack: 'heroes' }])('hard beats easy from either side: %o', (settings) => {
  let wins = 0;
  for (let seed = 0; seed < 40; seed++) {
    const hard = seed % 2 ? 'player' : 'computer';
    const session = Session.start(draft, settings, `${seed}`);
    playOut(session, (side) => computerPick(session, side === hard ? 'hard' : 'easy'));
    wins += Number(session.outcome === hard);
  }
  expect(wins).toBeGreaterThanOrEqual(34);
});

test("the level is the set-up's, and a resumed draft gets the same pick", () => {
  for (const level of ['easy', 'hard']) {
    const session = Session.start(draft, { level }, 'resume');
    session.play({ type: 'fighter', fighter: 0 });
    expect(computerPick(Session.resume(draft, session.record()))).toEqual(computerPick(session, level));
  }
});

test('a hint rates every legal pick, best first, and changes nothing', () => {
  const rated = [];
  const [hinted, plain] = [0, 1].map(() => Session.start(draft, { level: 'easy' }, 'hint'));
  const events = playOut(hinted, (side) => {
    if (side === 'player' && [4, 7, 16].includes(hinted.moves.length)) {
      const hint = draftHint(hinted);
      expect(asText(hint.map(({ move }) => move))).toEqual(asText(legalPicks(hinted.view())));
      expect(hint).toEqual(hint.toSorted((a, b) => b.win - a.win));
      rated.push(hint[0].move.type);
    }
    return computerPick(hinted);
  });
  expect(events).toEqual(playOut(plain, () => computerPick(plain)));
  expect([rated, draftHint(hinted)]).toEqual([['fighter', 'thing', 'thing'], []]);
});

test.each([{}, { pack: 'heroes' }])('the first hint says what playing on with hard wins: %o', (settings) => {
  const session = Session.start(draft, settings, '7');
  const [{ move, win }] = draftHint(session);
  session.play(move);
  expect(Math.abs(win - hardDraftChance(session, 10_000))).toBeLessThan(0.03);
});

test('a hint never ranks a fighter above one who is better in everything', () => {
  const steps = [3, 7, 0, 9, 4, 1, 8, 5, 2, 6];
  const fighters = steps.map((step) => fighter({ hp: 100 + step / 2, attack: 15 + step / 20 }));
  const hint = draftHint(Session.start(draft, { fighters }, '1'));
  expect(hint.map(({ move }) => steps[move.fighter])).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
});

test.each([
  { dodge: 0.4 },
  { crit: 0.6 },
  { rage: 2 },
  { pierce: 1 },
  { drain: 0.6 },
  { thorns: 0.6 },
  { poison: 15 },
  { mend: 8 },
  { revive: 0.7 },
])('hard takes %o over a tenth more life', (ability) => {
  const plain = fighter({ protection: 0.4 });
  const fighters = [...Array(6).fill({ ...plain, hp: 110 }), { ...plain, ...ability }];
  expect(computerPick(Session.start(draft, { fighters }, '1'))).toEqual({ type: 'fighter', fighter: 6 });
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
