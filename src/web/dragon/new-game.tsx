import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOfNames, nameIn } from '../../engine/names.ts';
import { lookOf } from '../../games/dragon/looks.ts';
import { allMoves, hasOwnMoves } from '../../games/dragon/monster.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import { DUEL_FIELDS, duelSetup } from '../../games/dragon/settings.ts';
import { type DuelSettings, type DuelSetup, type DuelTypes, OPPONENT_IDS } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button, type Choice, Choices } from '../kit/controls.tsx';
import { EditableField, type Edits, editsBetween, NumberFields, readEdits } from '../kit/number-fields.tsx';
import { NewGameDialog } from '../table/dialogs.tsx';
import type { TableProps } from '../table/table.ts';
import { aboutMode, type Mode, modeOf, RULE_MODES, settingsOf } from './modes.ts';
import { dragonKeys, heroKeys, type SideProps } from './stats.tsx';

const HERO = { ru: 'Герой', en: 'Hero' };
const DRAGON = { ru: 'Дракон', en: 'Dragon' };
const MONSTER = { ru: 'Противник', en: 'Monster' };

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

const FIGHTS: readonly Choice<Mode>[] = [
  ...RULE_MODES.map(({ value, title }) => ({ value, title })),
  ...OPPONENT_IDS.map((value) => ({ value, title: OPPONENTS[value].dragon.name })),
];

function opponentIn(mode: Mode): string {
  return settingsOf(mode).opponent ?? 'common';
}

/** Opens the lab page on this duel. Its link is fetched only then, since it brings the arena's settings along. */
export function EditInLab({ setup }: { setup: DuelSetup }): VNode {
  const { say } = useLanguage();
  const open = async (): Promise<void> => {
    const { linkToDesign } = await import('../../play/design-link.ts');
    const { str, weapon, sleep, fireball, ...rest } = setup.dragon;
    const settings = { ...setup, dragon: rest.moves ? rest : setup.dragon };
    location.assign(await linkToDesign(location.origin, { game: 'dragon', settings }));
  };
  return (
    <Button kind="quiet" icon="game-icons:fizzing-flask" onClick={open}>
      {say({ ru: 'Изменить ходы в лаборатории', en: 'Edit the moves in the lab' })}
    </Button>
  );
}

/**
 * Opens on the duel in hand. The hero's changes go to every mode, but each monster of the bestiary has its own, and the
 * monster in hand keeps its moves, phases and look.
 */
export function NewGame({ table }: TableProps<DuelTypes>): VNode {
  const { language, say } = useLanguage();
  const { setup } = table.session;
  const [mode, setMode] = useState(modeOf(setup));
  const isInHand = opponentIn(mode) === opponentIn(modeOf(setup));
  const { moves, phases, look } = setup.dragon;
  const kept = isInHand ? { moves, phases, look } : {};
  const base = duelSetup({ ...settingsOf(mode), dragon: kept });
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
  const keys = dragonKeys(base.dragon);
  const title = hasOwnMoves(base.dragon) ? MONSTER : DRAGON;
  const about = aboutMode(mode, base.dragon);
  const dragonSettings = (): DuelSettings['dragon'] => {
    const name = dragon.name?.trim() || undefined;
    // A look that came with the name would go with it.
    const worn = lookOf(isInHand ? setup.dragon : base.dragon);
    const isLost = worn !== 'dragon' && worn !== lookOf({ ...base.dragon, name: name ?? base.dragon.name });
    return { ...kept, ...(isLost && { look: worn }), name, ...readEdits(DUEL_FIELDS.dragon, keys, dragon, title) };
  };
  const settings = (): DuelSettings => ({
    ...settingsOf(mode),
    hero: { name: hero.name?.trim() || undefined, ...readEdits(DUEL_FIELDS.hero, heroKeys(base.rules), hero, HERO) },
    dragon: dragonSettings(),
  });
  return (
    <NewGameDialog table={table} settings={settings}>
      <Choices legend={say({ ru: 'С кем бьёмся', en: 'The fight' })} choices={FIGHTS} value={mode} onChange={setMode} />
      <p class="tone-quip">{about && say(about)}</p>
      <SideFields
        legend={say(HERO)}
        fields={DUEL_FIELDS.hero}
        keys={heroKeys(base.rules)}
        values={base.hero}
        edits={hero}
        onChange={setHero}
      />
      <SideFields
        legend={say(title)}
        fields={DUEL_FIELDS.dragon}
        keys={keys}
        values={base.dragon}
        edits={dragon}
        onChange={(edits) => setDragons({ ...dragons, [opponentIn(mode)]: edits })}
      />
      {hasOwnMoves(base.dragon) && (
        <div class="row">
          <p class="name">
            {say({ ru: 'Ходы остаются', en: 'It keeps its moves' })}:{' '}
            {say(
              listOfNames(
                allMoves(base.dragon).map(({ name }) => name),
                4,
              ),
            )}
          </p>
          {isInHand && <EditInLab setup={setup} />}
        </div>
      )}
    </NewGameDialog>
  );
}
