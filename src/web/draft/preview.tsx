import type { VNode } from 'preact';
import { keysOf } from '../../engine/lists.ts';
import { FIGHTER_FIELDS } from '../../games/arena/fields.ts';
import { ABILITY_IDS } from '../../games/arena/rules/abilities.ts';
import type { FighterState } from '../../games/arena/types.ts';
import { AbilityChip } from '../../views/arena/abilities.tsx';
import { Stat } from '../../views/arena/stats.tsx';
import { useLanguage } from '../../views/language.ts';

/** What a thing would make of a fighter: the totals that change, as they would then stand. */
export function Preview({ before, after }: { before: FighterState; after: FighterState }): VNode {
  const { say } = useLanguage();
  const stats = keysOf(FIGHTER_FIELDS).filter((stat) => before[stat] !== after[stat]);
  const abilities = ABILITY_IDS.filter((id) => (before[id] ?? 0) !== (after[id] ?? 0));
  const changes = stats.length + abilities.length > 0;
  return (
    <span class="preview">
      {changes ? (
        <span class="becomes">{say({ ru: 'Станет: ', en: 'Will have: ' })}</span>
      ) : (
        say({ ru: 'Ничего не изменится', en: 'Nothing will change' })
      )}
      {stats.map((stat) => (
        <Stat key={stat} stat={stat} field={FIGHTER_FIELDS[stat]} value={after[stat]} />
      ))}
      {abilities.map((id) => (
        <AbilityChip key={id} id={id} value={after[id] ?? 0} />
      ))}
    </span>
  );
}
