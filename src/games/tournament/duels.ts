import { range } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { battleOf } from '../arena/fighter.ts';
import { type Battle, endIn } from '../arena/rules/battle.ts';
import type { BattleEvent } from '../arena/types.ts';
import { BLOWS, DUELS_A_MATCH } from './defaults.ts';
import { fighterOf } from './outfit.ts';
import type { Bout, TournamentSetup } from './types.ts';

type Draw = Pick<Bout, 'hands' | 'dice'>;

function eachDuel<T>(setup: TournamentSetup, { hands, dice }: Draw, fight: (battle: Battle, dice: Random) => T): T[] {
  const fighters = hands.map((hand) => fighterOf(setup, hand));
  const battle = battleOf(fighters, { fatigue: setup.fatigue });
  return range(DUELS_A_MATCH).map((duel) => fight(battle.restart(), new Random(String(dice), 'play', duel)));
}

export function fightBout(setup: TournamentSetup, { hands, dice }: Draw): Bout {
  const winners = eachDuel(setup, { hands, dice }, (battle, random) => battle.fight(random, BLOWS.most));
  const winsOf = (corner: number): number => winners.filter((winner) => winner === corner).length;
  const wins = [winsOf(0), winsOf(1)] as const;
  const winner = wins[0] === wins[1] ? null : hands[wins[0] > wins[1] ? 0 : 1].player;
  return { hands, wins, winner, dice };
}

/** The same duels for a spectator: the events of each blow of each. Fighters 0 and 1 are the two hands'. */
export function blowsOf(setup: TournamentSetup, bout: Bout): BattleEvent[][][] {
  return eachDuel(setup, bout, (battle, random) => {
    const steps: BattleEvent[][] = [];
    while (!endIn(steps.at(-1) ?? [])) {
      const events = battle.step(random);
      if (!endIn(events) && battle.blows >= BLOWS.most) {
        events.push({ type: 'draw', survivors: [0, 1], blows: battle.blows, cause: 'too-long' });
      }
      steps.push(events);
    }
    return steps;
  });
}
