import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { formatValue } from '../../../engine/fields.ts';
import { keysOf } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { DUELLIST } from '../../../games/arena/duellist.ts';
import { FIGHTER_FIELDS, MOST_CLASSES, MULTIPLIER_FIELDS } from '../../../games/arena/fields.ts';
import { classIdFor } from '../../../games/arena/fighter-class.ts';
import { LOOK_IDS, LOOKS } from '../../../games/arena/looks.ts';
import type { ClassSettings, Stats } from '../../../games/arena/types.ts';
import { Figure } from '../../../views/arena/figure.tsx';
import { STAT_ICONS } from '../../../views/arena/stats.tsx';
import { useLanguage } from '../../../views/language.ts';
import { Fault, Icon } from '../../../views/parts.tsx';
import { Button } from '../../kit/controls.tsx';
import { TextField } from '../fields.tsx';
import { AbilitySliders, type Reach, Slider } from '../sliders.tsx';
import { changed, nameFault, numberOf, renamed } from './classes.ts';
import type { Design } from './use-design.ts';

const REACHES: Readonly<Record<keyof Stats, Reach>> = {
  hp: { max: 3, step: 0.05 },
  attack: { max: 3, step: 0.05 },
  protection: { max: 10, step: 0.1 },
};

interface MultiplierProps {
  readonly stat: keyof Stats;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A multiplier, and what it makes of a duellist's stat. */
function Multiplier({ stat, value, onChange }: MultiplierProps): VNode {
  const { language, say } = useLanguage();
  const [field, total] = [MULTIPLIER_FIELDS[stat], FIGHTER_FIELDS[stat]];
  const made = Number(Math.max(total.min, Math.min(total.max, DUELLIST[stat] * value)).toFixed(total.decimals));
  return (
    <Slider label={say(field.label)} field={field} reach={REACHES[stat]} value={value} onChange={onChange}>
      <strong class={`stat stat-${stat}`}>
        <Icon name={STAT_ICONS[stat]} /> {say(total.label)}
      </strong>
      <span class="product">
        {formatValue(total, DUELLIST[stat], language)} × {formatValue(field, value, language)} →{' '}
        <strong>{formatValue(total, made, language)}</strong>
      </span>
    </Slider>
  );
}

interface EditorProps {
  readonly design: Design;
  /** A class that has just been made asks for its name. */
  readonly isNew: boolean;
  readonly onCopy: () => void;
  readonly onDelete: () => void;
}

/** The chosen class on the workbench. */
export function Editor({ design, isNew, onCopy, onDelete }: EditorProps): VNode {
  const { language, say } = useLanguage();
  const { chosen, pieces } = design;
  const box = useRef<HTMLElement>(null);
  const group = useId();
  useLayoutEffect(() => {
    if (!isNew) return;
    const name = box.current?.querySelector('input');
    name?.focus();
    name?.select();
  }, []);
  const set = (change: ClassSettings): void =>
    design.change((all) => all.map((piece) => (piece.id === chosen.id ? changed(piece, change) : piece)));
  const rename = (text: string): void =>
    design.change((all, arena) =>
      all.map((piece, index) => {
        if (piece.id !== chosen.id) return piece;
        const next = renamed(piece, text, arena, all.toSpliced(index, 1));
        design.choose(classIdFor(next.key));
        return next;
      }),
    );
  const rivals = pieces.filter((piece) => piece !== chosen);
  return (
    <section ref={box} class="panel stack class-editor" aria-label={say({ ru: 'Верстак', en: 'Workbench' })}>
      <div class="class-head">
        <div class="pedestal">
          <Figure key={chosen.look} classId={chosen.id} look={chosen.look} />
        </div>
        <TextField
          label={say({ ru: 'Имя класса', en: 'Class name' })}
          value={nameIn(chosen.name, language)}
          faultIn={(text) => nameFault(text, rivals)}
          onChange={rename}
        />
        <div class="row">
          <Button kind="quiet" off={pieces.length >= MOST_CLASSES} onClick={onCopy}>
            {say({ ru: 'Копия', en: 'Copy' })}
          </Button>
          <Button kind="quiet" off={rivals.length === 0} onClick={onDelete}>
            {say({ ru: 'Удалить', en: 'Delete' })}
          </Button>
        </div>
      </div>
      <Fault text={design.fault} />
      <fieldset class="portraits looks">
        <legend>{say({ ru: 'Облик', en: 'Look' })}</legend>
        {LOOK_IDS.map((look) => (
          <label key={look} class="portrait" title={say(LOOKS[look])}>
            <input type="radio" name={group} checked={look === chosen.look} onChange={() => set({ look })} />
            <Figure classId={look} look={look} />
            <span class="visually-hidden">{say(LOOKS[look])}</span>
          </label>
        ))}
      </fieldset>
      <fieldset class="entry">
        <legend>{say({ ru: 'Множители', en: 'Multipliers' })}</legend>
        {keysOf(MULTIPLIER_FIELDS).map((stat) => (
          <Multiplier
            key={stat}
            stat={stat}
            value={numberOf(chosen.settings, stat)}
            onChange={(value) => set({ [stat]: value })}
          />
        ))}
      </fieldset>
      <fieldset class="entry">
        <legend>{say({ ru: 'Способности', en: 'Abilities' })}</legend>
        <AbilitySliders of={chosen.settings} onChange={(id, value) => set({ [id]: value })} />
      </fieldset>
    </section>
  );
}
