// One blow and all that follows from it, laid out in time. Times are in beats, and a plain blow takes one.
import { ABILITY_IDS, type AbilityId } from '../../games/arena/rules/abilities.ts';
import type { BattleEvent, Effect } from '../../games/arena/types.ts';
import { FLOURISHES } from '../../games/arena/words.ts';
import type { DraftEvent } from '../../games/draft/types.ts';

/** As in acts.css. */
const BLOW_LANDS = 0.4;
const FLOURISH_AT = { rage: 0, crit: 0.3, pierce: 0.55 };
const FLOURISH_TAKES = 0.3;
const EFFECT_TAKES = 0.65;

/** An ability at work on one fighter. */
export interface Cue {
  readonly type: Effect['type'] | (typeof FLOURISHES)[number];
  /** A hook's effect has none. */
  readonly ability: AbilityId | undefined;
  readonly fighter: number;
  /** Whom its sign flies from. */
  readonly from: number;
  readonly amount?: number;
  readonly at: number;
}

export interface Step {
  readonly strike: Extract<BattleEvent, { type: 'blow' | 'dodge' }> | undefined;
  readonly cues: readonly Cue[];
  /** When each fighter's bar moves. */
  readonly changes: ReadonlyMap<number, number>;
  /** When each fighter drops, whether for good or to rise again. */
  readonly drops: ReadonlyMap<number, number>;
  readonly falls: ReadonlySet<number>;
  readonly beats: number;
}

function isStrike(event: BattleEvent | DraftEvent): event is NonNullable<Step['strike']> {
  return event.type === 'blow' || event.type === 'dodge';
}

/** Of many steps taken at once, only the last is acted out. */
export function lastStep(events: readonly (BattleEvent | DraftEvent)[]): Step {
  const strike = events.findLast(isStrike);
  const cues: Cue[] = [];
  const [changes, drops, falls] = [new Map<number, number>(), new Map<number, number>(), new Set<number>()];
  if (!strike) return { strike, cues, changes, drops, falls, beats: 0.5 };

  const change = (fighter: number, hp: number, at: number): void => {
    changes.set(fighter, at);
    if (hp === 0) drops.set(fighter, at);
  };
  const { attacker, defender } = strike;
  if (strike.type === 'blow') {
    change(defender, strike.hp, BLOW_LANDS);
    for (const type of FLOURISHES.filter((flag) => strike[flag])) {
      const fighter = type === 'rage' ? attacker : defender;
      cues.push({ type, ability: type, fighter, from: fighter, at: FLOURISH_AT[type] });
    }
  }
  let beats = cues.length > 0 ? 1 + FLOURISH_TAKES : 1;
  for (const event of events.slice(events.lastIndexOf(strike))) {
    if (event.type === 'fall') falls.add(event.fighter);
    if (!('amount' in event)) continue;
    const { type, fighter, by, amount, hp } = event;
    const ability = type === 'poisoned' ? 'poison' : ABILITY_IDS.find((id) => id === type);
    const from = type === 'drain' ? defender : type === 'poison' ? fighter : by;
    cues.push({ type, ability, fighter, from, amount, at: beats - 0.1 });
    if (type !== 'poisoned' && type !== 'revive') change(fighter, hp, beats + 0.1);
    beats += type === 'revive' ? 2 * EFFECT_TAKES : EFFECT_TAKES;
  }
  return { strike, cues, changes, drops, falls, beats };
}
