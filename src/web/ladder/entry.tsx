import { isClassId } from '../../games/arena/classes.ts';
import { byStat, fieldName } from '../../views/ladder/build-form.ts';
import { copyLink } from '../kit/copy.ts';
import { mount, pageLanguage } from '../kit/mount.tsx';
import { Budget } from './budget.tsx';
import './arms.css';
import './battle.css';
import './enlist.css';
import './pages.css';
import './podium.css';

// The shared arena's pages are whole without this script. It only adds comforts.

function fieldOf(within: ParentNode, name: string): HTMLInputElement | null {
  return within.querySelector(`input[name="${name}"]`);
}

function addBudget(sheet: HTMLElement): void {
  const classId = sheet.dataset.sheet;
  if (!isClassId(classId)) return;
  const initial = byStat((stat) => fieldOf(sheet, fieldName(classId, stat))?.value ?? '');
  sheet.replaceChildren();
  mount(<Budget classId={classId} initial={initial} />, sheet);
}

function addCopying(box: Element): void {
  const [field, button, status] = [box.querySelector('input'), box.querySelector('button'), box.querySelector('small')];
  if (!field || !button || !status) return;
  button.hidden = false;
  button.addEventListener('click', async () => {
    status.textContent = (await copyLink(field))[pageLanguage];
  });
}

function showLocalTime(time: HTMLTimeElement): void {
  time.textContent = new Date(time.dateTime).toLocaleString(pageLanguage, { dateStyle: 'medium', timeStyle: 'short' });
}

function fillRecoveryKey(): void {
  const field = fieldOf(document, 'key');
  if (!field || ['', '#main'].includes(location.hash)) return;
  field.value = location.href;
  const translation = document.querySelector<HTMLAnchorElement>('.translation');
  if (translation) translation.hash = location.hash;
}

document.querySelectorAll<HTMLElement>('[data-sheet]').forEach(addBudget);
document.querySelectorAll('.link-field').forEach(addCopying);
document.querySelectorAll('time').forEach(showLocalTime);
fillRecoveryKey();
addEventListener('hashchange', fillRecoveryKey);
