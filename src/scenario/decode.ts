import type { Localized } from '../engine/language.ts';
import { sum } from '../engine/lists.ts';
import { FILE_LIMITS, placesIn } from './data.ts';
import { Unreadable } from './report.ts';

const WORKBOOK: Localized = {
  ru: 'это книга Excel или документ, а не текст. Сохраните лист как CSV: «Файл → Сохранить как → CSV».',
  en: 'this is a workbook or a document, not text. Save the sheet as CSV: File → Save As → CSV.',
};

const NOT_TEXT: Localized = {
  ru: 'это не простой текст. Подойдут YAML, JSON, CSV, Python или список имён.',
  en: 'this is not plain text. YAML, JSON, CSV, Python or a list of names will do.',
};

const TOO_LARGE: Localized = {
  ru: `файл больше предела в ${FILE_LIMITS.megabytes} МБ.`,
  en: `the file is over the limit of ${FILE_LIMITS.megabytes} MB.`,
};

const DAMAGED: Localized = {
  ru: 'здесь испорченные знаки или смесь кодировок. Исправьте строку и сохраните файл в UTF-8.',
  en: 'this line has damaged characters or mixes encodings. Mend it and save the file as UTF-8.',
};

/** The first bytes of a zip archive (xlsx, ods, docx) and of an old Office file. */
const WORKBOOK_MARKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Windows-1251 comes first, and so wins a tie. */
const OLD_ENCODINGS = ['windows-1251', 'ibm866', 'koi8-r', 'x-mac-cyrillic', 'windows-1252'];
/** One letter proves nothing: a dash in one encoding is a letter in another. */
const CYRILLIC_WORD = /^([а-яёіїє]{2,}|([А-ЯЁІЇЄ]{1,2}[а-яёіїє]+)+|[А-ЯЁІЇЄ]{2,})$/;
/** A letter in the wrong encoding may be any symbol, so only those that people type end a word. */
const WORD = /[^\s!-@[-`{-~«»„“”’–—…№•]+/g;
const SAMPLE = 1 << 16;

function startsWith(bytes: Uint8Array, mark: readonly number[]): boolean {
  return mark.every((byte, index) => bytes[index] === byte);
}

/** Without its mark, UTF-16 shows by its high bytes: 0 for Latin letters and digits, 4 for Cyrillic. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be';
  const head = bytes.subarray(0, SAMPLE);
  const isHigh = (side: number): boolean =>
    head.filter((byte, index) => index % 2 === side && (byte === 0 || byte === 4)).length > head.length / 4;
  return isHigh(1) ? 'utf-16le' : isHigh(0) ? 'utf-16be' : undefined;
}

/** How many letters stand in words that look right: Cyrillic in an ordinary case, or Latin with an accent or two. */
function plausibility(text: string): number {
  const scores = (text.match(WORD) ?? []).map((word) => {
    const foreign = word.replace(/[a-z]/gi, '');
    const isAccented = /^[À-ÿ]+$/.test(foreign) && foreign.length * 2 <= word.length;
    return CYRILLIC_WORD.test(word) || isAccented ? foreign.length : 0;
  });
  return sum(scores);
}

function oldEncodingOf(bytes: Uint8Array): string | undefined {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 20);
  const sample = bytes.subarray(from, from + SAMPLE);
  const scores = OLD_ENCODINGS.map((encoding) => plausibility(new TextDecoder(encoding).decode(sample)));
  // A stray Latin letter in a Russian word must not tip the whole file into another encoding.
  const best = Math.max(...scores);
  return OLD_ENCODINGS[scores.findIndex((score) => score >= best * 0.9)];
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function decodeBytes(bytes: Uint8Array): string {
  const text = new TextDecoder(utf16Of(bytes) ?? 'utf-8').decode(bytes);
  // Each byte of an old encoding becomes U+FFFD, so whole letters beside that mark mean damaged Unicode.
  const isUnicode = !text.includes('\ufffd') || utf16Of(bytes) || /[А-я]{3}/.test(text) || isUtf8(bytes);
  return isUnicode ? text : new TextDecoder(oldEncodingOf(bytes)).decode(bytes);
}

/** A file as text with plain line ends, whatever its encoding. */
export function decode(content: Uint8Array | string, source: string): string {
  if (content.length > FILE_LIMITS.megabytes * 2 ** 20) throw new Unreadable({ source }, TOO_LARGE);
  if (typeof content !== 'string' && WORKBOOK_MARKS.some((mark) => startsWith(content, mark))) {
    throw new Unreadable({ source }, WORKBOOK);
  }
  const text = (typeof content === 'string' ? content : decodeBytes(content))
    .replaceAll('\ufeff', '')
    .replace(/\r\n?/g, '\n')
    // The fence that a chat or a Markdown page puts around pasted text.
    .replace(/^```\w*$/gm, '');
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(text)) throw new Unreadable({ source }, WORKBOOK);
  if (text.includes('\0') || /^(%PDF|\{\\rtf)/.test(text)) throw new Unreadable({ source }, NOT_TEXT);
  const damage = text.indexOf('\ufffd');
  if (damage >= 0) throw new Unreadable(placesIn(text, source)(damage), DAMAGED);
  // DOS ends a file with Ctrl-Z.
  return text.endsWith('\u001a') ? text.slice(0, -1) : text;
}
