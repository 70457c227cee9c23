import { expect, test } from 'vitest';
import { adviceAgainstChance } from '../../../test/support/tournaments.ts';
import { range, sum } from '../../engine/lists.ts';
import { fightBout } from '../../games/tournament/duels.ts';
import { tournament } from '../../games/tournament/game.ts';
import { outfitOf, thingsAt } from '../../games/tournament/outfit.ts';
import { pointsIn } from '../../games/tournament/standings.ts';
import { Session } from '../../play/session.ts';
import { computerChoice, tournamentHint } from '../../play/tournament-computer.ts';
import { finish } from '../odds.ts';
import { expectingPoints, pickChances } from './chances.ts';

function after(stages: number, settings = {}) {
  const session = Session.start(tournament, { players: ['A', 'B', 'C'], ...settings }, 'chances');
  for (const _ of range(stages)) session.play({ type: 'next' });
  return session;
}

const thing = (name, more = {}) => ({ name, protection: 0, attack: 0, life: 0, ...more });

test('a known answer: who needs one blow against two wins 3 duels in 4, and so 27 matches in 32', () => {
  const bare = { ...after(0).setup.classes[0], hp: 20, attack: 10, protection: 0 };
  const outfit = { class: bare, things: [] };
  const offer = [thing('stick'), thing('axe', { attack: 10 }), thing('curse', { attack: -10 })];
  const rated = pickChances({ own: outfit, rival: outfit, rivalPick: { type: 'thing', thing: 0 }, offer, fatigue: 20 });
  expect(rated.map(({ pick }) => pick.thing)).toEqual([1, 0, 2]);
  for (const [index, win] of [27 / 32, 1 / 2, 0].entries()) expect(rated[index].win).toBeCloseTo(win, 1.7);
});

test("a pick's chance and the expected points are what the match gives when it is fought again and again", () => {
  const session = after(10);
  const [{ setup }, { rounds }] = [session, session.view()];
  const fought = new Map(
    range(3).map((index) => [index + 1, rounds.filter(({ bye }) => bye.player === index + 1).length]),
  );
  for (const { hands } of rounds.flatMap(({ bouts }) => bouts)) {
    const [own, rival] = hands;
    const points = sum(range(4000).map((dice) => pointsIn(fightBout(setup, { hands, dice }), own.player))) / 4000;
    fought.set(own.player, fought.get(own.player) + points).set(rival.player, fought.get(rival.player) + 1 - points);
    const sides = { own: outfitOf(setup, own), rival: outfitOf(setup, rival), rivalPick: rival.pick };
    const rated = pickChances({ ...sides, offer: thingsAt(setup, own.offer), fatigue: setup.fatigue });
    const told = rated.find(({ pick }) => JSON.stringify(pick) === JSON.stringify(own.pick));
    expect(Math.abs(told.points - points)).toBeLessThan(0.025);
  }
  const expected = finish(expectingPoints(setup, rounds));
  for (const [player, points] of fought) expect(Math.abs(expected.get(player) - points)).toBeLessThan(0.1);
});

test("neither the advice nor the computer sees the opponent's pick", () => {
  const [id, rival] = after(1).view().pairing.pairs[0];
  const answers = range(3).map((thing) => {
    const session = after(1);
    session.play({ type: 'thing', player: rival, thing });
    return [tournamentHint(session, id), computerChoice(session.setup, session.view(), id)];
  });
  expect(answers[0][0]).toHaveLength(3);
  expect(answers).toEqual(Array(3).fill(answers[0]));
});

test('the advice and the computer take what is plainly best', () => {
  const settings = {
    classes: { weak: { hp: 0.5 }, strong: { hp: 2 }, plain: {} },
    things: [thing('a'), thing('b', { life: 90 }), thing('c')],
  };
  const lobby = after(0, settings);
  expect(lobby.view().players[0].offer[tournamentHint(lobby, 1)[0].move.class]).toBe(1);
  const round = after(1, settings);
  const picks = [tournamentHint(round, 1)[0].move, computerChoice(round.setup, round.view(), 1)];
  expect(picks.map(({ thing }) => round.view().players[0].offer[thing])).toEqual([1, 1]);
});

// The benchmark plays many more, and a class as well.
test('following the advice wins at least 62% of the matches against chance', () => {
  const { wins, matches } = adviceAgainstChance(2, 14);
  expect(wins / matches).toBeGreaterThanOrEqual(0.62);
});
