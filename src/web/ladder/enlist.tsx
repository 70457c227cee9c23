import { cleanText } from '../../engine/names.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { byStat, fieldName } from '../../views/ladder/build-form.ts';
import { mount } from '../kit/mount.tsx';
import { Budget } from './budget.tsx';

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
