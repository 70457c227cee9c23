import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatList } from '../../engine/format.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { CLASS_IDS, classLabel, isClassId } from '../../games/arena/classes.ts';
import { COUNT_FIELD } from '../../games/arena/fields.ts';
import { drawFighterNames } from '../../games/arena/names.ts';
import type { FighterSettings } from '../../games/arena/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/button.tsx';
import { Paged } from '../kit/paged.tsx';
import { type Bench, plainFighter } from './bench.ts';
import { countKnob, fighterKnobs, thingKnobs, withArena } from './knobs.ts';
import { type Edit, Knobs } from './number-field.tsx';
import { Select } from './select.tsx';

const PAGE = 6;

interface FormProps {
  readonly bench: Bench;
  readonly edit: Edit;
}

/** Keeps the number of fighters in step with the list: never fewer than are listed, and never one alone. */
function withFighters(bench: Bench, fighters: readonly FighterSettings[]): Bench {
  const { count = 0 } = bench.arena;
  const unlisted = fighters.length === 1 ? COUNT_FIELD.min : undefined;
  return withArena(bench, { fighters, count: count > fighters.length ? count : unlisted });
}

function FighterEntry({ bench, edit, index, onRemove }: FormProps & { index: number; onRemove: () => void }): VNode {
  const { language, say } = useLanguage();
  const { fighters = [] } = bench.arena;
  const fighter = itemAt(fighters, index);
  const name = nameIn(fighter.name, language);
  const worn = fighter.things?.map((thing) => (typeof thing === 'string' ? thing : nameIn(thing.name, language)));
  const setClass = (id: string): void =>
    edit((old) => withFighters(old, fighters.with(index, { ...fighter, class: isClassId(id) ? id : undefined })));
  return (
    <fieldset class="entry">
      <legend class="name">{name}</legend>
      <div class="pair">
        <Select<string>
          label={say({ ru: 'класс', en: 'class' })}
          options={[...CLASS_IDS, '']}
          value={isClassId(fighter.class) ? fighter.class : ''}
          textOf={(id) => (id ? classLabel(id, language) : say({ ru: 'жребий', en: 'rolled' }))}
          onChange={setClass}
        />
        <Button kind="quiet" onClick={onRemove}>
          {say({ ru: 'Убрать', en: 'Remove' })} <span class="visually-hidden">{name}</span>
        </Button>
      </div>
      <Knobs knobs={fighterKnobs(bench, index)} edit={edit} canRoll />
      {worn?.[0] && (
        <small class="muted name">
          {say({ ru: 'Вещи', en: 'Things' })}: {formatList(worn, language)}
        </small>
      )}
    </fieldset>
  );
}

export function ArenaForm({ bench, edit }: FormProps): VNode {
  const { language, say } = useLanguage();
  const { fighters = [], things = [], elves = false } = bench.arena;
  const adding = useRef<HTMLDivElement>(null);
  // After a removal an index means another fighter, whose fields must not keep what was typed for the last.
  const [removals, setRemovals] = useState(0);
  const remove = (index: number): void => {
    adding.current?.querySelector('button')?.focus({ preventScroll: true });
    setRemovals(removals + 1);
    edit((old) => withFighters(old, fighters.toSpliced(index, 1)));
  };
  const add = (): void => {
    const taken = fighters.map(({ name }) => name);
    const name = itemAt(drawFighterNames(1, new Random(String(taken.length), 'deal'), taken), 0);
    edit((old) => withFighters(old, [...fighters, plainFighter(name, 'warrior')]));
  };
  return (
    <>
      <Paged items={range(fighters.length)} size={PAGE} nameOf={(index) => itemAt(fighters, index).name}>
        {(page) =>
          page.map((index) => (
            <FighterEntry
              key={`${removals} ${index}`}
              bench={bench}
              edit={edit}
              index={index}
              onRemove={() => remove(index)}
            />
          ))
        }
      </Paged>
      <div ref={adding} class="row">
        <Button kind="quiet" icon="game-icons:visored-helm" off={fighters.length >= COUNT_FIELD.max} onClick={add}>
          {say({ ru: 'Добавить бойца', en: 'Add a fighter' })}
        </Button>
        <Button kind="quiet" icon="game-icons:rolling-dices" onClick={() => edit((old) => ({ ...old, arena: {} }))}>
          {say({ ru: 'Все по жребию', en: 'Roll them all' })}
        </Button>
      </div>
      <fieldset class="entry whole">
        <legend>{say({ ru: 'Остальные места — по жребию', en: 'Other places are rolled' })}</legend>
        <Knobs knobs={[countKnob(bench)]} edit={edit} />
        <label class="tick">
          <input type="checkbox" checked={elves} onChange={() => edit((old) => withArena(old, { elves: !elves }))} />
          {say({ ru: 'с эльфами', en: 'with elves' })}
        </label>
      </fieldset>
      {things.length > 0 && (
        <details>
          <summary>{say({ ru: 'Оружейная', en: 'Armoury' })}</summary>
          <Paged items={range(things.length)} size={PAGE} nameOf={(index) => itemAt(things, index).name}>
            {(page) =>
              page.map((index) => (
                <fieldset key={index} class="entry">
                  <legend class="name">{nameIn(itemAt(things, index).name, language)}</legend>
                  <Knobs knobs={thingKnobs(bench, index)} edit={edit} />
                </fieldset>
              ))
            }
          </Paged>
        </details>
      )}
    </>
  );
}
