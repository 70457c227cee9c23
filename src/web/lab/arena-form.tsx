import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatList } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { Random } from '../../engine/random.ts';
import { isNameText, NAME_ALLOWED } from '../../engine/schema.ts';
import { COUNT_FIELD, TEAMS_FIELD } from '../../games/arena/fields.ts';
import { labelOfClass } from '../../games/arena/fighter-class.ts';
import { drawFighterNames } from '../../games/arena/names.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { AbilityChips } from '../../views/arena/abilities.tsx';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { Button, Tick } from '../kit/controls.tsx';
import { Paged } from '../kit/paged.tsx';
import { type Bench, type FormProps, faultIn, knobsOf, plainFighter, withArmoury, withHeroes } from './bench.ts';
import { Knobs, NumberField, Select, TextField } from './fields.tsx';
import { AbilitySliders } from './sliders.tsx';

const PAGE = 6;

const NO_TEAM = { ru: 'нет', en: 'none' };
const BAD_TEAM = { ru: `нужно ${NAME_ALLOWED.ru}.`, en: `it takes ${NAME_ALLOWED.en}.` };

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
  const { book } = tunables.contenders;
  const set = (change: Partial<FighterSettings>): void =>
    edit((old) =>
      withFighters(
        old,
        (old.arena.fighters ?? []).map((one, at) => (at === index ? { ...one, ...change } : one)),
      ),
    );
  const team = say({ ru: 'команда', en: 'team' });
  return (
    <fieldset class="entry">
      <legend class="name">{name}</legend>
      <div class="pair">
        <Select
          label={say({ ru: 'класс', en: 'class' })}
          options={[...book.all, null]}
          value={tunables.contenders.classOf(index) ?? null}
          textOf={(kind) => (kind ? nameIn(labelOfClass(kind), language) : say({ ru: 'жребий', en: 'rolled' }))}
          onChange={(kind) => set({ class: kind?.id })}
        />
        <Button kind="quiet" onClick={onRemove}>
          {say({ ru: 'Убрать', en: 'Remove' })} <span class="visually-hidden">{name}</span>
        </Button>
      </div>
      <Knobs knobs={knobsOf('arena', tunables.statsOf(tunables.contenders.of(index)))} edit={edit} canRoll />
      <details class="fighter-more">
        <summary>
          {say({ ru: 'Команда и способности', en: 'Team and abilities' })}
          <span class="visually-hidden">: {name}</span>
          {fighter.team && <span class="badge name">{fighter.team}</span>}
          <AbilityChips of={fighter} />
        </summary>
        <TextField
          label={team}
          fullLabel={`${name}: ${team}`}
          blank={NO_TEAM}
          value={fighter.team ?? ''}
          faultIn={(text) => (text.trim() === '' || isNameText(text) ? undefined : BAD_TEAM)}
          onChange={(text) => set({ team: text || undefined })}
        />
        <AbilitySliders of={fighter} owner={name} onChange={(id, value) => set({ [id]: value || undefined })} />
      </details>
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
  const { fighters = [], things = [], elves = false, pack, teams } = bench.arena;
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
  const [clash, setClash] = useState<{ fault: Localized }>();
  const inviteHeroes = (isOn: boolean): void => {
    const settings = withHeroes(bench.arena, isOn);
    const fault = faultIn(settings);
    if (fault) setClash({ fault });
    else replace(settings);
  };
  const add = (): void => {
    const taken = fighters.map(({ name }) => name);
    const name = itemAt(drawFighterNames(1, new Random(String(taken.length), 'deal'), taken), 0);
    const newest = tunables.contenders.book.rollable.findLast(({ label }) => label);
    setAdditions(additions + 1);
    edit((old) => withFighters(old, [...fighters, plainFighter(name, newest?.id ?? 'warrior')]));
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
        <Button
          kind="quiet"
          icon="game-icons:rolling-dices"
          onClick={() => replace({ classes: bench.arena.classes, pack })}
        >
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
      <fieldset class="entry whole">
        <legend>{say({ ru: 'Команды и герои', en: 'Teams and heroes' })}</legend>
        <div class="fields">
          <NumberField
            label={say(TEAMS_FIELD.label)}
            field={TEAMS_FIELD}
            value={teams}
            blank={fighters.some(({ team }) => team) ? { ru: 'по списку', en: 'as listed' } : NO_TEAM}
            onChange={(count) => edit((old) => withArena(old, { teams: count }))}
            onClear={() => edit((old) => withArena(old, { teams: undefined }))}
          />
        </div>
        <Tick isOn={pack === 'heroes'} onChange={inviteHeroes}>
          {say({ ru: 'герои сказок', en: 'folk-tale heroes' })}
        </Tick>
      </fieldset>
      <Fault text={clash?.fault} />
      {tunables.contenders.book.all
        .filter(({ rolled }) => rolled)
        .map((kind) => (
          <fieldset key={kind.id} class="entry">
            <legend class="name">
              {say({ ru: 'Все, кому выпадет класс', en: 'Everyone who rolls the class' })}:{' '}
              {nameIn(labelOfClass(kind), language)}
            </legend>
            <Knobs knobs={knobsOf('arena', tunables.ofRolled(kind.id))} edit={edit} canRoll />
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
