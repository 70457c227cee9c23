import './monster/monster.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { nameIn } from '../../engine/names.ts';
import { isReplaced } from '../../games/dragon/monster.ts';
import { type Duellist, duellistTunables } from '../../games/dragon/tunables.ts';
import { DUEL_RULES } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';
import { type FormProps, type Knob, knobsOf } from './bench.ts';
import { Knobs, Select } from './fields.tsx';
import { draftSetup, withoutOwnMoves } from './monster/draft.ts';
import { Identity } from './monster/identity.tsx';
import { MovesEditor } from './monster/moves-editor.tsx';

const WORDS = {
  classic: { ru: 'классика', en: 'classic' },
  tactics: { ru: 'тактика', en: 'tactics' },
  best: { ru: 'лучшие ходы', en: 'best moves' },
  attack: { ru: 'только атака', en: 'only attacks' },
};

export function DuelForm({ bench, edit }: FormProps): VNode {
  const { language, say } = useLanguage();
  const setup = useMemo(() => draftSetup(bench.dragon), [bench.dragon]);
  const statsOf = (side: Duellist): Knob[] =>
    knobsOf('dragon', duellistTunables(withoutOwnMoves(bench.dragon), side)).filter(
      ({ key }) => side === 'hero' || !setup.dragon.moves || !isReplaced(key),
    );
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
          {side === 'dragon' && <Identity dragon={setup.dragon} edit={edit} />}
          <Knobs knobs={statsOf(side)} edit={edit} />
        </fieldset>
      ))}
      <MovesEditor bench={bench} edit={edit} setup={setup} />
    </>
  );
}
