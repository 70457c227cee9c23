import type { Localized } from '../../engine/language.ts';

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

export const MARKUP = refusal('веб-страница или документ XML', 'a web page or an XML document', SAVE_SHEET);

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
export function officeKind(bytes: Uint8Array): Localized | 'workbook' | undefined {
  const mark = String.fromCharCode(...bytes.subarray(0, 4));
  if (mark !== ZIP && mark !== OLD_OFFICE) return undefined;
  // The old format writes its names in UTF-16.
  const text = new TextDecoder('latin1').decode(bytes).replaceAll('\0', '');
  return (mark === ZIP ? ZIPPED : OLD).find(([part]) => text.includes(part))?.[1];
}
