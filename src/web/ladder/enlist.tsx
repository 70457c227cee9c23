import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fits } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import { newSeed, Random } from '../../engine/random.ts';
import { BUILD_STATS, buildFaults, costOf, OFFERS, randomBuild } from '../../games/arena/builds.ts';
import { type ClassId, isClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS } from '../../games/arena/fields.ts';
import type { Stats } from '../../games/arena/types.ts';
import { StatLine } from '../../views/arena/stats.tsx';
import {
  BuildSheet,
  buildFrom,
  byStat,
  fieldName,
  points,
  type Typed,
  toField,
  withClass,
} from '../../views/ladder/build-sheet.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar } from '../../views/parts.tsx';
import { Button } from '../kit/controls.tsx';
import { mount } from '../kit/mount.tsx';

function balance(left: number): Localized {
  if (left === 0) return { ru: 'Все очки потрачены.', en: 'Every point is spent.' };
  return { ru: `В запасе: ${points(left).ru}.`, en: `${points(left).en} left.` };
}

interface BudgetProps {
  readonly classId: ClassId;
  readonly initial: Typed;
  /** Called once the fields hold new numbers. */
  readonly onChange: () => void;
}

/** A class's stats with sliders, and a meter of its budget that follows them. */
function Budget({ classId, initial, onChange }: BudgetProps): VNode {
  const { say } = useLanguage();
  const [typed, setTyped] = useState(initial);
  useLayoutEffect(onChange, [typed]);
  const offer = OFFERS[classId];
  const build = buildFrom(classId, typed);
  const cost = costOf(build);
  const [fault] = buildFaults(build);
  const canStand = BUILD_STATS.every(
    (stat) => build[stat] <= offer[stat].max && fits(FIGHTER_FIELDS[stat], build[stat]),
  );
  const set = (stats: Stats): void => setTyped(byStat((stat) => toField(stat, stats[stat])));
  return (
    <>
      <div class="budget">
        <Bar share={cost / offer.budget} colour={fault ? 'red' : 'green'} />
        <p role="status" class={fault && 'tone-fall'}>
          {say(fault ?? balance(offer.budget - cost))}
        </p>
      </div>
      <BuildSheet classId={classId} typed={typed} onChange={setTyped} />
      <div class="headline">
        <p>
          {say({ ru: 'С учётом класса: ', en: 'With its class: ' })}
          {canStand ? <StatLine stats={withClass(build)} /> : '—'}
        </p>
        <div class="row">
          <Button
            kind="quiet"
            icon="game-icons:rolling-dices"
            onClick={() => set(randomBuild(new Random(newSeed(), 'deal'), classId))}
          >
            {say({ ru: 'Наугад', en: 'At random' })}
          </Button>
          <Button
            kind="quiet"
            icon="game-icons:anticlockwise-rotation"
            onClick={() => set(byStat((stat) => offer[stat].min))}
          >
            {say({ ru: 'Сбросить', en: 'Reset' })}
          </Button>
        </div>
      </div>
    </>
  );
}

// What is typed into the form for a new fighter lasts as long as the tab: through Back, a reload and a change of language.

const DRAFT = 'tiltyard:enlist';

/** A browser that blocks cookies throws at any touch of its storage. The form works without a draft. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function saveDraft(form: HTMLFormElement): void {
  const fields = Array.from(new FormData(form), ([name, value]) => [name, String(value)]);
  withStorage((storage) => storage.setItem(DRAFT, String(new URLSearchParams(fields))));
}

function restoreDraft(form: HTMLFormElement): void {
  const draft = new URLSearchParams(withStorage((storage) => storage.getItem(DRAFT)) ?? '');
  const company = Array.from(document.querySelectorAll('.stable .name'), (name) => name.textContent);
  if (company.includes(cleanText(draft.get('name') ?? ''))) draft.delete('name');
  for (const field of form.querySelectorAll<HTMLInputElement>('input:not([type=hidden])')) {
    const saved = draft.get(field.name);
    if (field.type === 'radio') field.checked ||= saved === field.value;
    // On a slow link, typing may have begun before this script came.
    else if (saved !== null && field.value === field.defaultValue) field.value = saved;
  }
}

function addBudget(form: HTMLFormElement, sheet: HTMLElement): void {
  const classId = sheet.dataset.sheet;
  if (!isClassId(classId)) return;
  const fields = new FormData(form);
  const initial = byStat((stat) => String(fields.get(fieldName(classId, stat)) ?? ''));
  sheet.replaceChildren();
  mount(<Budget classId={classId} initial={initial} onChange={() => saveDraft(form)} />, sheet);
}

export function enhanceEnlisting(form: HTMLFormElement): void {
  // After Back, a browser would put its own memory into the fields, and tell the budget nothing.
  form.autocomplete = 'off';
  // A form that the server sent back already holds what was typed.
  if (!('returned' in form.dataset)) restoreDraft(form);
  for (const sheet of form.querySelectorAll<HTMLElement>('[data-sheet]')) addBudget(form, sheet);
  form.addEventListener('input', () => saveDraft(form));
}
