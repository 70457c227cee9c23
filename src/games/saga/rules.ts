import { itemAt, keysOf } from '../../engine/lists.ts';
import { DUEL_FIELDS } from '../dragon/settings.ts';
import type { DuelSetup, DuelState, HeroStats } from '../dragon/types.ts';
import type { Boon, Lair, Rest, SagaSetup, SagaState } from './types.ts';

// All that the saga adds to the rules of its three games.

export const LAIRS = 3;
export const TREASURES_OFFERED = 3;
/** Wounds heal to a round number, which is easier to count with. */
const HEALING_STEP = 10;

function exactly(value: number): number {
  return Number(value.toFixed(6));
}

/** A number that a boon would push out of its range stops at the edge. */
export function withBoon(hero: HeroStats, { adds }: Boon): HeroStats {
  const changed = keysOf(adds).map((key) => {
    const { min, max } = DUEL_FIELDS.hero[key];
    return [key, Math.min(max, Math.max(min, exactly(hero[key] + (adds[key] ?? 0))))];
  });
  return { ...hero, ...Object.fromEntries(changed) };
}

export function offerOf({ treasures }: Lair, isChampion: boolean): Boon[] {
  return treasures.map(({ name, adds, charmed = adds }) => ({ name, adds: isChampion ? charmed : adds }));
}

type Condition = Pick<SagaState, 'hero' | 'wounds' | 'drunk'>;

/** The hero as he would enter a duel now. A treasure that costs life cannot kill him. */
export function heroNow({ hero, wounds, drunk }: Condition): HeroStats {
  const hp = Math.max(Math.min(hero.hp, HEALING_STEP), exactly(hero.hp - wounds));
  return { ...hero, hp, potions: Math.max(0, hero.potions - drunk) };
}

/** The duel that taking this treasure leads to. */
export function duelWith({ lairs }: SagaSetup, state: Condition & Pick<SagaState, 'lair'>, treasure: Boon): DuelSetup {
  const hero = heroNow({ ...state, hero: withBoon(state.hero, treasure) });
  return { rules: 'tactics', hero, dragon: itemAt(lairs, state.lair).dragon };
}

/** Life that potions raised above the hero's full is not kept. His shield is mended whole. */
export function afterRest(
  { heals, brews }: Rest,
  full: HeroStats,
  left: DuelState['hero'],
): Record<'wounds' | 'healed' | 'drunk' | 'brewed', number> {
  const [hurt, spent] = [Math.max(0, exactly(full.hp - left.hp)), full.potions - left.potions];
  const wounds = Math.floor(exactly((hurt * (1 - heals)) / HEALING_STEP)) * HEALING_STEP;
  const brewed = Math.min(brews, spent);
  return { wounds, healed: exactly(hurt - wounds), drunk: spent - brewed, brewed };
}

export const GLORY = { castaway: 5, champion: 10, lairs: [10, 20, 30], hpForAPoint: 50 };

/** The score: for those saved, the tournament, each monster, and the life left after the last. */
export function gloryOf({ saved, isChampion, slain, part }: SagaState): number {
  const life = slain === LAIRS && part?.game === 'dragon' ? part.state.hero.hp : 0;
  const monsters = GLORY.lairs.slice(0, slain).reduce((total, points) => total + points, 0);
  const crew = (saved?.length ?? 0) * GLORY.castaway;
  return crew + (isChampion ? GLORY.champion : 0) + monsters + Math.floor(life / GLORY.hpForAPoint);
}
