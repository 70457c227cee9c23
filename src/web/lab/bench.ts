import type { Localized } from '../../engine/language.ts';
import { checkArenaSettings } from '../../games/arena/settings.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import type { DuelSettings } from '../../games/dragon/types.ts';
import type { Study } from '../../lab/balance/study.ts';
import type { Policy } from '../../lab/duel/policy.ts';

/** All that the user has set up, for both games. */
export interface Bench {
  readonly game: Study['game'];
  readonly dragon: DuelSettings;
  readonly policy: Policy;
  readonly arena: ArenaSettings;
}

export function plainFighter(name: string | Localized, classId: FighterSettings['class']): FighterSettings {
  return { name, class: classId, hp: 100, attack: 20, protection: 0.1 };
}

export const FRESH_BENCH: Bench = {
  game: 'dragon',
  dragon: {},
  policy: 'best',
  arena: {
    fighters: [
      plainFighter({ ru: 'Добрыня', en: 'Dobrynya' }, 'paladin'),
      plainFighter({ ru: 'Варвара', en: 'Varvara' }, 'warrior'),
      plainFighter({ ru: 'Лель', en: 'Lel' }, 'elf'),
    ],
  },
};

/** One seed for every estimate, so that a chance moves only when the user moves a number. */
const SEED = 'lab';

export function studyOf(bench: Bench, subject?: string): Study & { readonly seed: string } {
  return bench.game === 'dragon'
    ? { game: 'dragon', settings: bench.dragon, policy: bench.policy, seed: SEED }
    : { game: 'arena', settings: bench.arena, for: subject, seed: SEED };
}

const KEY = 'tiltyard:lab';

export function loadBench(): Bench {
  try {
    const saved: Bench = JSON.parse(localStorage.getItem(KEY) ?? '');
    duelSetup(saved.dragon);
    return {
      game: saved.game === 'arena' ? 'arena' : 'dragon',
      dragon: { ...saved.dragon },
      policy: saved.policy === 'attack' ? 'attack' : 'best',
      arena: checkArenaSettings(saved.arena),
    };
  } catch {
    // Nothing is saved, it is damaged, or the browser forbids storage.
    return FRESH_BENCH;
  }
}

/** Returns false when storage is forbidden or full. */
export function saveBench(bench: Bench): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(bench));
    return true;
  } catch {
    return false;
  }
}
