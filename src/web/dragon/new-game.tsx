import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameIn } from '../../engine/names.ts';
import { DUEL_FIELDS, duelSetup } from '../../games/dragon/settings.ts';
import type { DuelSettings, DuelTypes } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Choices } from '../kit/controls.tsx';
import { EditableField, type Edits, editsBetween, NumberFields, readEdits } from '../kit/number-fields.tsx';
import { NewGameDialog } from '../table/dialogs.tsx';
import type { TableProps } from '../table/table.ts';
import { MODES, type Mode, modeOf, settingsOf } from './modes.ts';
import { DRAGON_KEYS, heroKeys, type SideProps } from './stats.tsx';

const HERO = { ru: 'Герой', en: 'Hero' };
const DRAGON = { ru: 'Дракон', en: 'Dragon' };

type SideEdits<Key extends string> = Edits<Key> & { readonly name?: string | undefined };

interface SideFieldsProps<Key extends string> extends SideProps<Key> {
  readonly legend: string;
  readonly edits: SideEdits<Key>;
  readonly onChange: (edits: SideEdits<Key>) => void;
}

function SideFields<Key extends string>({ legend, ...side }: SideFieldsProps<Key>): VNode {
  const { language, say } = useLanguage();
  const { edits, values, onChange } = side;
  return (
    <fieldset class="fields side-fields">
      <legend>{legend}</legend>
      <EditableField
        label={say({ ru: 'имя', en: 'name' })}
        usual={nameIn(values.name, language)}
        typed={edits.name}
        onInput={(name) => onChange({ ...edits, name })}
      />
      <NumberFields {...side} />
    </fieldset>
  );
}

function opponentIn(mode: Mode): string {
  return settingsOf(mode).opponent ?? 'common';
}

/** Opens on the duel in hand. The hero's changes go to every mode, but each ready-made dragon has its own. */
export function NewGame({ table }: TableProps<DuelTypes>): VNode {
  const { language, say } = useLanguage();
  const { setup } = table.session;
  const [mode, setMode] = useState(modeOf(setup));
  const base = duelSetup(settingsOf(mode));
  const ownName = (side: 'hero' | 'dragon'): string | undefined => {
    const name = nameIn(setup[side].name, language);
    return name === nameIn(base[side].name, language) ? undefined : name;
  };
  const [hero, setHero] = useState<SideEdits<keyof typeof DUEL_FIELDS.hero>>({
    ...editsBetween(DUEL_FIELDS.hero, base.hero, setup.hero, language),
    name: ownName('hero'),
  });
  const [dragons, setDragons] = useState<Partial<Record<string, SideEdits<keyof typeof DUEL_FIELDS.dragon>>>>({
    [opponentIn(mode)]: {
      ...editsBetween(DUEL_FIELDS.dragon, base.dragon, setup.dragon, language),
      name: ownName('dragon'),
    },
  });
  const dragon = dragons[opponentIn(mode)] ?? {};
  const settings = (): DuelSettings => ({
    ...settingsOf(mode),
    hero: { name: hero.name?.trim() || undefined, ...readEdits(DUEL_FIELDS.hero, heroKeys(base.rules), hero, HERO) },
    dragon: { name: dragon.name?.trim() || undefined, ...readEdits(DUEL_FIELDS.dragon, DRAGON_KEYS, dragon, DRAGON) },
  });
  return (
    <NewGameDialog table={table} settings={settings}>
      <Choices legend={say({ ru: 'С кем бьёмся', en: 'The fight' })} choices={MODES} value={mode} onChange={setMode} />
      <SideFields
        legend={say(HERO)}
        fields={DUEL_FIELDS.hero}
        keys={heroKeys(base.rules)}
        values={base.hero}
        edits={hero}
        onChange={setHero}
      />
      <SideFields
        legend={say(DRAGON)}
        fields={DUEL_FIELDS.dragon}
        keys={DRAGON_KEYS}
        values={base.dragon}
        edits={dragon}
        onChange={(edits) => setDragons({ ...dragons, [opponentIn(mode)]: edits })}
      />
    </NewGameDialog>
  );
}
