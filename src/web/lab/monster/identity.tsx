import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withoutGaps } from '../../../engine/lists.ts';
import { type Name, nameIn } from '../../../engine/names.ts';
import { lookOf } from '../../../games/dragon/looks.ts';
import { OPPONENTS } from '../../../games/dragon/opponents.ts';
import { duelSetup } from '../../../games/dragon/settings.ts';
import { type DragonStats, type DuelSettings, MONSTER_LOOKS, type MonsterLook } from '../../../games/dragon/types.ts';
import { MonsterPortrait } from '../../../views/art/monster.tsx';
import { useLanguage } from '../../../views/language.ts';
import type { Edit } from '../bench.ts';
import { Select, TextField } from '../fields.tsx';
import type { Lab } from '../use-lab.ts';
import { nameFault } from './move-card.tsx';

function nameOf(look: MonsterLook): Name {
  return look === 'dragon' ? duelSetup().dragon.name : OPPONENTS[look].dragon.name;
}

/** The page is redrawn at every step of a slider, and a picture is hundreds of shapes. */
function Portrait({ look }: { look: MonsterLook }): VNode {
  return useMemo(() => <MonsterPortrait look={look} />, [look]);
}

/** The same hero against another monster. It is written out, so that a link or a file holds all of it. */
function against({ hero, rules }: DuelSettings, id: MonsterLook): DuelSettings {
  if (id === 'dragon') return withoutGaps({ rules, hero });
  return withoutGaps({ rules: 'tactics', hero, dragon: { ...OPPONENTS[id].dragon, look: id } });
}

/** The ready-made monsters to start from. */
export function Bestiary({ lab }: { lab: Lab }): VNode {
  const { language, say } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="starters" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say({ ru: 'Начать с готового чудища', en: 'Start from a ready-made monster' })}</summary>
      <div>
        {isOpen &&
          MONSTER_LOOKS.map((id) => (
            <button key={id} type="button" onClick={() => lab.replace(against(lab.store.bench.dragon, id))}>
              <Portrait look={id} /> {nameIn(nameOf(id), language)}
            </button>
          ))}
      </div>
    </details>
  );
}

/** The monster's picture, name and look. */
export function Identity({ dragon, edit }: { dragon: DragonStats; edit: Edit }): VNode {
  const { language, say } = useLanguage();
  const look = lookOf(dragon);
  const set = (change: Partial<DragonStats>): void =>
    edit((old) => ({ ...old, dragon: { ...old.dragon, dragon: { ...old.dragon.dragon, ...change } } }));
  return (
    <div class="identity">
      <Portrait look={look} />
      <TextField
        label={say({ ru: 'имя чудища', en: "the monster's name" })}
        value={nameIn(dragon.name, language)}
        faultIn={nameFault}
        // A look that came with the old name would go with it.
        onChange={(name) => set(look === 'dragon' ? { name } : { name, look })}
      />
      <Select
        label={say({ ru: 'облик', en: 'look' })}
        options={MONSTER_LOOKS}
        value={look}
        textOf={(id) => nameIn(nameOf(id), language)}
        onChange={(chosen) => set({ look: chosen })}
      />
    </div>
  );
}
