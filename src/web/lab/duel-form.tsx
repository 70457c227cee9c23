import type { VNode } from 'preact';
import { nameIn } from '../../engine/names.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { duellistTunables } from '../../games/dragon/tunables.ts';
import { DUEL_RULES } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';
import { type FormProps, knobsOf } from './bench.ts';
import { Knobs, Select } from './fields.tsx';

const WORDS = {
  classic: { ru: 'классика', en: 'classic' },
  tactics: { ru: 'тактика', en: 'tactics' },
  best: { ru: 'лучшие ходы', en: 'best moves' },
  attack: { ru: 'только атака', en: 'only attacks' },
};

export function DuelForm({ bench, edit }: FormProps): VNode {
  const { language, say } = useLanguage();
  const setup = duelSetup(bench.dragon);
  return (
    <>
      <div class="pair">
        <Select
          label={say({ ru: 'Правила', en: 'Rules' })}
          options={DUEL_RULES}
          value={setup.rules}
          textOf={(rules) => say(WORDS[rules])}
          onChange={(rules) => edit((old) => ({ ...old, dragon: { ...old.dragon, rules } }))}
        />
        <Select
          label={say({ ru: 'Как играет герой', en: "The hero's play" })}
          options={['best', 'attack'] as const}
          value={bench.policy}
          textOf={(policy) => say(WORDS[policy])}
          onChange={(policy) => edit((old) => ({ ...old, policy }))}
        />
      </div>
      {(['hero', 'dragon'] as const).map((side) => (
        <fieldset key={side} class="entry">
          <legend class="name">{nameIn(setup[side].name, language)}</legend>
          <Knobs knobs={knobsOf('dragon', duellistTunables(bench.dragon, side))} edit={edit} />
        </fieldset>
      ))}
    </>
  );
}
