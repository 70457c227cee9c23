import type { Localized } from '../engine/language.ts';
import { sum } from '../engine/lists.ts';
import { FILE_LIMITS, placesIn } from './data.ts';
import { type Report, Unreadable } from './report.ts';

// Workbooks and documents, told by their bytes with no library.

const ZIP = 'PK\u0003\u0004';
const OLD_OFFICE = '\u00d0\u00cf\u0011\u00e0';

const SAVE_SHEET: Localized = {
  ru: 'Сохраните таблицу как .xlsx или CSV: «Файл → Сохранить как».',
  en: 'Save the sheet as .xlsx or CSV: File → Save As.',
};
const COPY_TEXT: Localized = {
  ru: 'Скопируйте список из него в текстовый файл или в таблицу.',
  en: 'Copy the list from it into a text file or a spreadsheet.',
};

function refusal(ru: string, en: string, advice: Localized): Localized {
  return { ru: `это ${ru}. ${advice.ru}`, en: `this is ${en}. ${advice.en}` };
}

const MARKUP = refusal('веб-страница или документ XML', 'a web page or an XML document', SAVE_SHEET);

/** By the name of a part. A document may have a workbook inside it, so documents come first. */
const ZIPPED: readonly (readonly [string, Localized | 'workbook'])[] = [
  ['word/document', refusal('документ Word (.docx)', 'a Word document (.docx)', COPY_TEXT)],
  ['ppt/presentation', refusal('презентация (.pptx)', 'a presentation (.pptx)', COPY_TEXT)],
  ['xl/workbook.bin', refusal('двоичная книга Excel (.xlsb)', 'a binary Excel workbook (.xlsb)', SAVE_SHEET)],
  ['xl/work', 'workbook'],
  [
    'opendocument.spreadsheet',
    refusal('таблица OpenDocument (.ods)', 'an OpenDocument spreadsheet (.ods)', SAVE_SHEET),
  ],
  ['opendocument.text', refusal('документ OpenDocument (.odt)', 'an OpenDocument text (.odt)', COPY_TEXT)],
  ['.iwa', refusal('файл Numbers или Pages', 'a Numbers or Pages file', SAVE_SHEET)],
  [
    '',
    refusal('архив zip или повреждённая книга', 'a zip archive or a damaged workbook', {
      ru: 'Распакуйте архив или сохраните таблицу заново, как .xlsx или CSV.',
      en: 'Unpack it, or save the sheet again as .xlsx or CSV.',
    }),
  ],
];

const OLD: typeof ZIPPED = [
  [
    'EncryptedPackage',
    refusal('файл Office, защищённый паролем', 'an Office file locked with a password', {
      ru: 'Сохраните копию без пароля.',
      en: 'Save a copy without the password.',
    }),
  ],
  ['WordDocument', refusal('документ Word (.doc)', 'a Word document (.doc)', COPY_TEXT)],
  ['', refusal('книга Excel старого формата (.xls)', 'an Excel workbook in the old format (.xls)', SAVE_SHEET)],
];

/** `workbook` for an .xlsx file, a refusal for any other office file, and nothing for the rest. */
function officeKind(bytes: Uint8Array): Localized | 'workbook' | undefined {
  const mark = String.fromCharCode(...bytes.subarray(0, 4));
  if (mark !== ZIP && mark !== OLD_OFFICE) return undefined;
  // The old format writes its names in UTF-16.
  const text = new TextDecoder('latin1').decode(bytes).replaceAll('\0', '');
  return (mark === ZIP ? ZIPPED : OLD).find(([part]) => text.includes(part))?.[1];
}

const WORKBOOK: Localized = {
  ru: 'это книга Excel (.xlsx). Её читает loadScenario, а не readScenario; можно и сохранить лист как CSV.',
  en: 'this is an Excel workbook (.xlsx). Read it with loadScenario in place of readScenario, or save the sheet as CSV.',
};

const REPAIRED: Localized = {
  ru: 'буквы были испорчены при сохранении (так делает, например, «>» в PowerShell) и восстановлены. Проверьте имена.',
  en: 'the letters were garbled when this was saved, as ">" does in PowerShell, and are restored. Check the names.',
};

const NOT_TEXT: Localized = {
  ru: 'это не простой текст. Подойдут YAML, JSON, CSV, Python, .xlsx или список имён.',
  en: 'this is not plain text. YAML, JSON, CSV, Python, .xlsx or a list of names will do.',
};

const TOO_LARGE: Localized = {
  ru: `файл больше предела в ${FILE_LIMITS.megabytes} МБ.`,
  en: `the file is over the limit of ${FILE_LIMITS.megabytes} MB.`,
};

const DAMAGED: Localized = {
  ru: 'здесь испорченные знаки или смесь кодировок. Исправьте строку и сохраните файл в UTF-8.',
  en: 'this line has damaged characters or mixes encodings. Mend it and save the file as UTF-8.',
};

/** `Аня` after another program has saved it in the wrong encoding: `???`, `РђРЅСЏ`, `ÐÐ½Ñ`, `╨Р╨╜╤П`, `Àíÿ`, `Ђ­п`. */
export const GARBLED =
  /^\?{2}[?\s]*$|([РС][^ -~А-яЁё]){3}|([ÐÑ][^ -~]){2}|^[À-ÿ]{3,}( |$)|[ÃÅ][\u0080-¿]|[a-z]Г[¡-¿]|[─-▓]\p{L}|[─-▓]{2}|\p{L}[¤¦§¬†‡‰‹€]\p{L}/u;
/** What a console or an editor takes UTF-8 for. */
const MISTAKEN_FOR = ['ibm866', 'windows-1251', 'windows-1252'];

/** Windows-1251 comes first, and so wins a tie. */
const OLD_ENCODINGS = ['windows-1251', 'ibm866', 'koi8-r', 'x-mac-cyrillic', 'windows-1252', 'windows-1250'];
/** One letter proves nothing: a dash in one encoding is a letter in another. */
const CYRILLIC_WORD = /^([а-яёіїє]{2,}|([А-ЯЁІЇЄ]{1,2}[а-яёіїє]+)+|[А-ЯЁІЇЄ]{2,})$/;
/** A letter in the wrong encoding may be any symbol, so only those that people type end a word. */
const WORD = /[^\s!-@[-`{-~«»„“”’–—…№•]+/g;
const SAMPLE = 1 << 16;

/** Without its mark, UTF-16 shows by its high bytes: 0 for Latin letters and digits, 4 for Cyrillic. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, SAMPLE);
  const isHigh = (side: number): boolean =>
    head.filter((byte, index) => index % 2 === side && (byte === 0 || byte === 4)).length > head.length / 4;
  return isHigh(1) ? 'utf-16le' : isHigh(0) ? 'utf-16be' : undefined;
}

/** How many letters stand in words that look right: Cyrillic in an ordinary case, or Latin with an accent or two. */
function plausibility(text: string): number {
  const scores = (text.match(WORD) ?? []).map((word) => {
    const foreign = word.replace(/[a-z]/gi, '');
    const isAccented = /^[À-ž]+$/.test(foreign) && foreign.length * 2 <= word.length;
    return CYRILLIC_WORD.test(word) || isAccented ? foreign.length : 0;
  });
  return sum(scores);
}

/** Unless it is told to stream, Node 20 reads Windows-1252 as Latin-1, which has no Š, Ž or Œ. */
function decodeOld(bytes: Uint8Array, encoding: string | undefined): string {
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

function oldEncodingOf(bytes: Uint8Array): string | undefined {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 20);
  const sample = bytes.subarray(from, from + SAMPLE);
  const scores = OLD_ENCODINGS.map((encoding) => plausibility(decodeOld(sample, encoding)));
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
  return isUnicode ? text : decodeOld(bytes, oldEncodingOf(bytes));
}

/** The text that was meant, where the whole of this one is UTF-8 that was read in an old encoding and saved again. */
function ungarbled(text: string): string | undefined {
  if (!/[╨╤├РСÐÑÃÅГ][^ -~А-я]|[╨╤├][А-я]/.test(text)) return undefined;
  const letters = text.replaceAll('\ufeff', '');
  const upperHalf = Uint8Array.from({ length: 128 }, (_, byte) => byte + 128);
  for (const encoding of MISTAKEN_FOR) {
    const table = decodeOld(upperHalf, encoding);
    const bytes = new Uint8Array(letters.length).map((_, index) => {
      const code = letters.charCodeAt(index);
      // No UTF-8 has the byte 255.
      return code < 128 ? code : (table.indexOf(letters.charAt(index)) & 127) + 128;
    });
    const meant = isUtf8(bytes) ? new TextDecoder().decode(bytes) : '';
    if (/[А-я]{2}|[a-z][À-ž]|[À-ž][a-z]/.test(meant)) return meant;
  }
  return undefined;
}

export function isWorkbook(content: Uint8Array | string): content is Uint8Array {
  return typeof content !== 'string' && !isTooLarge(content) && officeKind(content) === 'workbook';
}

function isTooLarge(content: Uint8Array | string): boolean {
  return content.length > FILE_LIMITS.megabytes * 2 ** 20;
}

/** A file as text with plain line ends, whatever its encoding. */
export function decode(content: Uint8Array | string, source: string, report: Report): string {
  if (isTooLarge(content)) throw new Unreadable({ source }, TOO_LARGE);
  const office = typeof content === 'string' ? undefined : officeKind(content);
  if (office) throw new Unreadable({ source }, office === 'workbook' ? WORKBOOK : office);
  const written = typeof content === 'string' ? content : decodeBytes(content);
  const meant = ungarbled(written);
  if (meant) report.warn({ source }, REPAIRED);
  const text = (meant ?? written)
    .replaceAll('\ufeff', '')
    .replace(/\r\n?/g, '\n')
    // The fence that a chat or a Markdown page puts around pasted text.
    .replace(/^```\w*$/gm, '');
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(text)) throw new Unreadable({ source }, MARKUP);
  if (text.includes('\0') || /^(%PDF|\{\\rtf)/.test(text)) throw new Unreadable({ source }, NOT_TEXT);
  if (!text.trim())
    throw new Unreadable({ source }, { ru: 'файл пуст.', en: 'the file is empty.' }, { kind: 'sample' });
  const damage = text.indexOf('\ufffd');
  if (damage >= 0) throw new Unreadable(placesIn(text, source)(damage), DAMAGED);
  // DOS ends a file with Ctrl-Z.
  return text.endsWith('\u001a') ? text.slice(0, -1) : text;
}
