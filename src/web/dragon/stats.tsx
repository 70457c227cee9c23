import type { ComponentChildren, VNode } from 'preact';
import { type Field, formatValue } from '../../engine/fields.ts';
import { keysOf } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { REPLACED_BY_MOVES } from '../../games/dragon/monster.ts';
import { DUEL_FIELDS, TACTICS_ONLY } from '../../games/dragon/settings.ts';
import type { DuelRules, Monster } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';

export interface SideProps<Key extends string> {
  readonly fields: Readonly<Record<Key, Field>>;
  readonly keys: readonly Key[];
  readonly values: Readonly<Record<NoInfer<Key>, number>> & { readonly name: Name };
}

/** The hero's settings that these rules use. */
export function heroKeys(rules: DuelRules): (keyof typeof DUEL_FIELDS.hero)[] {
  return keysOf(DUEL_FIELDS.hero).filter((key) => rules === 'tactics' || !TACTICS_ONLY.some((only) => only === key));
}

/** The monster's settings that its moves leave a meaning to. */
export function dragonKeys({ moves }: Monster): (keyof typeof DUEL_FIELDS.dragon)[] {
  return keysOf(DUEL_FIELDS.dragon).filter((key) => !moves || !REPLACED_BY_MOVES.some((unused) => unused === key));
}

interface StatBlockProps<Key extends string> extends SideProps<Key> {
  /** Stands before the numbers, and the children after them. */
  readonly lead?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function StatBlock<Key extends string>({ fields, keys, values, lead, children }: StatBlockProps<Key>): VNode {
  const { language, say } = useLanguage();
  return (
    <section class="card stat-block">
      <h2 class="name">{nameIn(values.name, language)}</h2>
      {lead}
      <dl>
        {keys.map((key) => (
          <div key={key} class="stat-line">
            <dt>{say(fields[key].label)}</dt>
            <dd>{formatValue(fields[key], values[key], language)}</dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}
