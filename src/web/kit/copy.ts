import type { Localized } from '../../engine/language.ts';

const COPIED = { ru: 'Ссылка скопирована.', en: 'Link copied.' };
const SELECTED = { ru: 'Ссылка выделена: скопируйте её сами.', en: 'The link is selected: copy it yourself.' };

/** Copies the link in a field, and returns what to tell the user. Over plain HTTP there is no `navigator.clipboard`. */
export async function copyLink(field: HTMLInputElement): Promise<Localized> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return COPIED;
  } catch {
    return document.execCommand('copy') ? COPIED : SELECTED;
  }
}
