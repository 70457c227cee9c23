import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../engine/format.ts';
import type { Localized } from '../../../engine/language.ts';
import { isSameData } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { BELOW_FIELD, MONSTER_LIMITS, monsterFaults } from '../../../games/dragon/monster.ts';
import { firstMoves, withMonster } from '../../../games/dragon/monster-edits.ts';
import type { DragonStats, DuelSettings, DuelSetup, Monster } from '../../../games/dragon/types.ts';
import { useLanguage } from '../../../views/language.ts';
import { Button } from '../../kit/controls.tsx';
import type { FormProps } from '../bench.ts';
import { NumberField } from '../fields.tsx';
import {
  draftSetup,
  type ListId,
  listIn,
  withChance,
  withMove,
  withMoveAdded,
  withoutMove,
  withoutPhase,
  withPhase,
  withPhaseAdded,
} from './draft.ts';
import { LogLine, MoveCard } from './move-card.tsx';

const ABOUT_OWN = {
  ru: 'Сон, огонь и когти станут ходами, которые можно менять как угодно. Шанс на победу останется прежним.',
  en: 'Sleep, fireball and claws become moves that you can change at will. The odds stay as they are.',
};

type Change = (dragon: DragonStats) => Monster;

/** Keys that stay with their rows when one is removed, so that what is half typed in a field stays with it too. */
function useRowKeys(count: number): { keys: readonly number[]; drop(index: number): () => void } {
  const { current } = useRef({ keys: [] as number[], made: 0 });
  while (current.keys.length < count) current.keys.push(current.made++);
  return {
    keys: current.keys,
    /** Gives what puts the key back. */
    drop(index) {
      const dropped = current.keys.splice(index, 1);
      return () => current.keys.splice(index, 0, ...dropped);
    },
  };
}

interface Removal {
  readonly said: Localized;
  readonly undo: () => void;
}

/** Stands where the button was that has just removed something, and takes the focus from it. */
function UndoNotice({ said, undo }: Removal): VNode {
  const { say } = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.focus(), [said]);
  const restore = (): void => {
    box.current?.parentElement?.querySelector<HTMLElement>(':scope > .button')?.focus();
    undo();
  };
  return (
    <div ref={box} class="notice row removal" role="status" tabIndex={-1}>
      <p class="name">{say(said)}</p>
      <Button kind="quiet" onClick={restore}>
        {say({ ru: 'Вернуть', en: 'Put it back' })}
      </Button>
    </div>
  );
}

interface Editing {
  readonly setup: DuelSetup;
  change(change: Change): void;
  /** What is wrong at a path within the dragon. */
  faultAt(...path: (string | number)[]): Localized | undefined;
  /** Makes a change that can be taken back until the next one. `place` is where to offer that. */
  remove(place: string, said: Localized, change: Change, restoreKey: () => void): void;
  removalAt(place: string): Removal | undefined;
}

function useEditing({ bench, edit }: FormProps, setup: DuelSetup): Editing {
  const [removal, setRemoval] = useState<Removal & { place: string; after: DuelSettings }>();
  const faults = monsterFaults({ moves: setup.dragon.moves, phases: setup.dragon.phases });
  const changed = (settings: DuelSettings, change: Change): DuelSettings =>
    withMonster(settings, change(draftSetup(settings).dragon));
  return {
    setup,
    change: (change) => edit((old) => ({ ...old, dragon: changed(old.dragon, change) })),
    faultAt: (...path) => faults.find((fault) => isSameData(fault.path, path))?.text,
    remove(place, said, change, restoreKey) {
      edit((old) => {
        const after = changed(old.dragon, change);
        const undo = (): void => {
          restoreKey();
          setRemoval(undefined);
          edit((now) => ({ ...now, dragon: old.dragon }));
        };
        setRemoval({ place, said, after, undo });
        return { ...old, dragon: after };
      });
    },
    removalAt: (place) => (removal?.place === place && removal.after === bench.dragon ? removal : undefined),
  };
}

function MoveList({ editing, list }: { editing: Editing; list: ListId }): VNode {
  const { say } = useLanguage();
  const { setup, change, faultAt } = editing;
  const moves = listIn(setup.dragon, list);
  const { keys, drop } = useRowKeys(moves.length);
  const [added, setAdded] = useState<number>();
  const place = `moves ${list}`;
  const removal = editing.removalAt(place);
  const path = list === undefined ? ['moves'] : ['phases', list, 'moves'];

  // While one chance is dragged or typed, the others keep the proportions that they had, even on the way through 100%.
  const dragged = useRef<{ weights: number[]; left: number[]; order: number[] }>(undefined);
  const setChance = (index: number, chance: number): void =>
    change((dragon) => {
      const chancesIn = (monster: Monster): number[] => listIn(monster, list).map((move) => move.chance ?? 0);
      const last = isSameData(dragged.current?.left, chancesIn(dragon)) ? dragged.current : undefined;
      const weights = last?.order[0] === index ? last.weights : chancesIn(dragon);
      const order = [...new Set([index, ...(last?.order ?? [])])];
      const monster = withChance(dragon, list, index, chance, weights, order);
      dragged.current = { weights, left: chancesIn(monster), order };
      return monster;
    });
  const add = (): void => {
    change((dragon) => withMoveAdded(dragon, list));
    setAdded(moves.length);
  };
  return (
    <>
      {moves.map((move, index) => (
        <MoveCard
          key={keys[index]}
          setup={setup}
          move={move}
          isAlone={moves.length === 1}
          isNew={index === added}
          isStranded={faultAt(...path, index) !== undefined}
          fault={faultAt(...path, index, 'name')}
          onChange={(keysGiven) => change((dragon) => withMove(dragon, list, index, keysGiven))}
          onChance={(chance) => setChance(index, chance)}
          onRemove={() => {
            const [ru, en] = [nameIn(move.name, 'ru'), nameIn(move.name, 'en')];
            const said = { ru: `Ход «${ru}» убран.`, en: `The move "${en}" is removed.` };
            setAdded(undefined);
            editing.remove(place, said, (dragon) => withoutMove(dragon, list, index), drop(index));
          }}
        />
      ))}
      {removal && <UndoNotice {...removal} />}
      <Button kind="quiet" off={moves.length >= MONSTER_LIMITS.moves} onClick={add}>
        {say({ ru: 'Добавить ход', en: 'Add a move' })}
        {list !== undefined && (
          <span class="visually-hidden"> {say({ ru: `в фазу ${list + 1}`, en: `to phase ${list + 1}` })}</span>
        )}
      </Button>
    </>
  );
}

/** The monster's moves and phases, or the offer to give it its own. */
export function MovesEditor({ setup, ...form }: FormProps & { setup: DuelSetup }): VNode {
  const { language, say } = useLanguage();
  const editing = useEditing(form, setup);
  const { change } = editing;
  const { moves, phases = [], hp } = setup.dragon;
  const { keys, drop } = useRowKeys(phases.length);
  const removal = editing.removalAt('phases');
  const box = useRef<HTMLDivElement>(null);
  const [wanted, focusOn] = useState<{ selector: string }>();
  useLayoutEffect(() => wanted && box.current?.querySelector<HTMLElement>(wanted.selector)?.focus(), [wanted]);
  const makeOwn = (): void => {
    change((dragon) => ({ moves: firstMoves(dragon), phases: dragon.phases }));
    focusOn({ selector: 'summary' });
  };
  const addPhase = (): void => {
    change(withPhaseAdded);
    focusOn({ selector: 'fieldset:last-of-type input' });
  };
  return (
    <div ref={box} class="stack moves-editor">
      <fieldset class="entry">
        <legend>{say({ ru: 'Ходы', en: 'Moves' })}</legend>
        {moves ? (
          <MoveList editing={editing} list={undefined} />
        ) : (
          <>
            <p class="muted">{say(ABOUT_OWN)}</p>
            <Button icon="game-icons:quill-ink" onClick={makeOwn}>
              {say({ ru: 'Придумать свои ходы', en: 'Give it its own moves' })}
            </Button>
          </>
        )}
      </fieldset>
      {phases.map(({ below, text }, index) => {
        const title = { ru: `Фаза ${index + 1}`, en: `Phase ${index + 1}` };
        const life = formatNumber(below * hp, language);
        const said = { ru: `${title.ru} убрана.`, en: `${title.en} is removed.` };
        return (
          <fieldset key={keys[index]} class="entry">
            <legend>
              {say(title)}
              <small>{say({ ru: `: здоровья ${life} или меньше`, en: `: ${life} life or less` })}</small>
            </legend>
            <div class="pair">
              <NumberField
                label={say(BELOW_FIELD.label)}
                fullLabel={`${say(title)}: ${say(BELOW_FIELD.label)}`}
                field={BELOW_FIELD}
                value={below}
                fault={editing.faultAt('phases', index, 'below')}
                onChange={(share) => change((dragon) => withPhase(dragon, index, { below: share }))}
              />
              <Button
                kind="quiet"
                onClick={() => editing.remove('phases', said, (dragon) => withoutPhase(dragon, index), drop(index))}
              >
                {say({ ru: 'Убрать фазу', en: 'Remove phase' })} <span class="visually-hidden">{index + 1}</span>
              </Button>
            </div>
            <LogLine
              owner={say(title)}
              text={text}
              onChange={(line) => change((dragon) => withPhase(dragon, index, { text: line }))}
            />
            <MoveList editing={editing} list={index} />
          </fieldset>
        );
      })}
      {removal && <UndoNotice {...removal} />}
      <Button kind="quiet" off={phases.length >= MONSTER_LIMITS.phases} onClick={addPhase}>
        {say({ ru: 'Добавить фазу', en: 'Add a phase' })}
      </Button>
    </div>
  );
}
