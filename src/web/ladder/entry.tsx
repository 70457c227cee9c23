import { copyLink } from '../kit/controls.tsx';
import { pageLanguage } from '../kit/mount.tsx';
import { enhanceEnlisting } from './enlist.tsx';
import './arms.css';
import './battle.css';
import './enlist.css';
import './pages.css';
import './podium.css';

// The shared arena's pages are whole without this script. It only adds comforts.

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
  const field = document.querySelector<HTMLInputElement>('input[name=key]');
  if (!field || ['', '#main'].includes(location.hash)) return;
  field.value = location.href;
  const translation = document.querySelector<HTMLAnchorElement>('.translation');
  if (translation) translation.hash = location.hash;
}

document.querySelectorAll<HTMLFormElement>('form.enlist').forEach(enhanceEnlisting);
document.querySelectorAll('.link-field').forEach(addCopying);
document.querySelectorAll('time').forEach(showLocalTime);
fillRecoveryKey();
addEventListener('hashchange', fillRecoveryKey);
// Some browsers keep even a no-store page for Back, with its spent ticket and any name that was removed since.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
