import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatList } from '../../engine/format.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { CLASS_IDS, classLabel, isClassId } from '../../games/arena/classes.ts';
import { COUNT_FIELD } from '../../games/arena/fields.ts';
import { drawFighterNames } from '../../games/arena/names.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { duelSetup } from '../../games/dragon/settings.ts';
import { duellistTunables } from '../../games/dragon/tunables.ts';
import { DUEL_RULES } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button, Tick } from '../kit/controls.tsx';
import { Paged } from '../kit/paged.tsx';
import { type Bench, type Edit, knobsOf, plainFighter, withArmoury } from './bench.ts';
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

const PAGE = 6;

interface FormProps {
  readonly bench: Bench;
  readonly edit: Edit;
}

interface FighterProps extends FormProps {
  readonly tunables: ArenaTunables;
  readonly index: number;
  readonly onRemove: () => void;
}

function withArena(bench: Bench, change: ArenaSettings): Bench {
  return { ...bench, arena: { ...bench.arena, ...change } };
}

/** Keeps the number of fighters in step with the list: never fewer than are listed, and never one alone. */
function withFighters(bench: Bench, fighters: readonly FighterSettings[]): Bench {
  const { count = 0 } = bench.arena;
  const unlisted = fighters.length === 1 ? COUNT_FIELD.min : undefined;
  return withArena(bench, { fighters, count: count > fighters.length ? count : unlisted });
}

function FighterEntry({ bench, edit, tunables, index, onRemove }: FighterProps): VNode {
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
      <Knobs knobs={knobsOf('arena', tunables.statsOf(tunables.contenders.of(index)))} edit={edit} canRoll />
      {worn?.[0] && (
        <small class="muted name">
          {say({ ru: 'Вещи', en: 'Things' })}: {formatList(worn, language)}
        </small>
      )}
    </fieldset>
  );
}

export function ArenaForm({ bench, edit, replace }: FormProps & { replace: (arena: ArenaSettings) => void }): VNode {
  const { language, say } = useLanguage();
  const { fighters = [], things = [], elves = false, rolled = {} } = bench.arena;
  const tunables = useMemo(() => new ArenaTunables(bench.arena), [bench.arena]);
  const adding = useRef<HTMLDivElement>(null);
  // After a removal an index means another fighter, whose fields must not keep what was typed for the last.
  const [removals, setRemovals] = useState(0);
  const [additions, setAdditions] = useState(0);
  useEffect(() => {
    const entries = adding.current?.previousElementSibling?.querySelectorAll('select') ?? [];
    if (additions > 0) [...entries].at(-1)?.focus();
  }, [additions]);
  const remove = (index: number): void => {
    adding.current?.querySelector('button')?.focus({ preventScroll: true });
    setRemovals(removals + 1);
    edit((old) => withFighters(old, fighters.toSpliced(index, 1)));
  };
  const add = (): void => {
    const taken = fighters.map(({ name }) => name);
    const name = itemAt(drawFighterNames(1, new Random(String(taken.length), 'deal'), taken), 0);
    setAdditions(additions + 1);
    edit((old) => withFighters(old, [...fighters, plainFighter(name, 'warrior')]));
  };
  return (
    <>
      <Paged
        key={additions}
        opensAtEnd={additions > 0}
        items={range(fighters.length)}
        size={PAGE}
        nameOf={(index) => itemAt(fighters, index).name}
      >
        {(page) =>
          page.map((index) => (
            <FighterEntry
              key={`${removals} ${index}`}
              bench={bench}
              edit={edit}
              tunables={tunables}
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
        <Button kind="quiet" icon="game-icons:rolling-dices" onClick={() => replace({})}>
          {say({ ru: 'Все по жребию', en: 'Roll them all' })}
        </Button>
      </div>
      <fieldset class="entry whole">
        <legend>{say({ ru: 'Остальные места — по жребию', en: 'Other places are rolled' })}</legend>
        <Knobs knobs={knobsOf('arena', [tunables.count()])} edit={edit} />
        <Tick isOn={elves} onChange={(isOn) => edit((old) => withArena(old, { elves: isOn }))}>
          {say({ ru: 'с эльфами', en: 'with elves' })}
        </Tick>
      </fieldset>
      {CLASS_IDS.filter((id) => rolled[id]).map((id) => (
        <fieldset key={id} class="entry">
          <legend>
            {say({ ru: 'Все, кому выпадет класс', en: 'Everyone who rolls the class' })}: {classLabel(id, language)}
          </legend>
          <Knobs knobs={knobsOf('arena', tunables.ofRolled(id))} edit={edit} canRoll />
        </fieldset>
      ))}
      {things.length > 0 && (
        <details>
          <summary>
            {say({ ru: 'Оружейная', en: 'Armoury' })} ({things.length})
          </summary>
          <Button kind="quiet" onClick={() => replace(withArmoury(bench.arena, undefined))}>
            {say({ ru: 'Убрать оружейную', en: 'Remove the armoury' })}
          </Button>
          <Paged items={range(things.length)} size={PAGE} nameOf={(index) => itemAt(things, index).name}>
            {(page) =>
              page.map((index) => (
                <fieldset key={index} class="entry">
                  <legend class="name">{nameIn(itemAt(things, index).name, language)}</legend>
                  <Knobs knobs={knobsOf('arena', tunables.ofThing(index).reverse())} edit={edit} />
                </fieldset>
              ))
            }
          </Paged>
        </details>
      )}
    </>
  );
}
