import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { loadScenario } from './load.ts';
import { readScenario } from './read.ts';
import { ScenarioError, type ScenarioGame, type ScenarioSource } from './types.ts';

const [PERCENT, DATE] = [1, 2];

/** A string that begins with `<` is the cell's own XML. */
function cell(value: string | number, address: string) {
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return value.startsWith('<') ? value : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheet(rows: (string | number)[][], after = '') {
  const written = rows.map((cells, row) => {
    return `<row r="${row + 1}">${cells.map((value, column) => cell(value, `${'ABCDE'[column]}${row + 1}`)).join('')}</row>`;
  });
  return `<worksheet><sheetData>${written.join('')}</sheetData>${after}</worksheet>`;
}

const zip = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)])), { level: 1 });

/** A sheet whose name begins with a dot is hidden. */
function workbook(sheets: Record<string, string>, strings = '') {
  const names = Object.keys(sheets);
  const relation = (id: string, type: string) => `<Relationship Id="${id}" Type="x/${type}" Target="${id}.xml"/>`;
  const state = (name: string) => (name.startsWith('.') ? 'hidden' : 'visible');
  return zip({
    'xl/workbook.xml': `<workbook>${names.map((name, id) => `<sheet name="${name}" state="${state(name)}" r:id="s${id}"/>`).join('')}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<R>${names.map((_, id) => relation(`s${id}`, 'worksheet')).join('')}${relation('styles', 'styles')}${relation('strings', 'sharedStrings')}</R>`,
    'xl/styles.xml': '<s><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></s>',
    'xl/strings.xml': `<sst>${strings}</sst>`,
    ...Object.fromEntries(Object.values(sheets).map((xml, id) => [`xl/s${id}.xml`, xml])),
  });
}

async function load(content: Uint8Array, more: Partial<ScenarioSource> = {}, game: ScenarioGame = 'arena') {
  const { settings, warnings } = await loadScenario(game, [{ name: 'f', content, ...more }]);
  return { settings, warnings: warnings.map(({ en }) => en).join('\n') };
}

const column = (...names: string[]) => sheet(names.map((name) => [name]));
const named = (...names: string[]) => names.map((name) => ({ name }));

describe('a workbook', () => {
  it("has a sheet of classes, which is skipped if it is faulty and nobody's", async () => {
    const roster = (kind: string) =>
      sheet([
        ['Имя', 'Класс', 'Команда'],
        ['Аня', kind, 1],
        ['Ян', 'эльф', 2],
      ]);
    const classes = (hp: number) =>
      sheet([
        ['Название', 'Здоровье', 'Шипы'],
        ['Ёж', hp, `<c s="${PERCENT}"><v>0.15</v></c>`],
      ]);
    expect(await load(workbook({ Бойцы: roster('Ёж'), Классы: classes(0.9) }))).toEqual({
      settings: {
        classes: { Ёж: { hp: 0.9, thorns: 0.15 } },
        fighters: [
          { name: 'Аня', class: 'Ёж', team: '1' },
          { name: 'Ян', class: 'elf', team: '2' },
        ],
      },
      warnings: '',
    });
    await expect(load(workbook({ Бойцы: roster('Ёж'), Классы: classes(120) }))).rejects.toThrow(
      /"Классы", row 2: Ёж, hp/,
    );
    const { settings, warnings } = await load(workbook({ Бойцы: roster('воин'), Классы: classes(120) }));
    expect([settings.classes, warnings]).toEqual([undefined, expect.stringContaining('these classes are skipped')]);
  });

  it('is read as its user sees it', async () => {
    const rows = [
      ['Турнир'],
      [],
      ['Имя', 'Класс', 'Здоровье', 'Защита, %', 'Вещи'],
      [
        '<c t="s"><v>0</v></c>',
        'эльф',
        '<c><f>5*2</f><v>10</v></c>',
        `<c s="${PERCENT}"><v>7.0000000000000007E-2</v></c>`,
      ],
      ['Оля &amp; "Ко" &#x1F600;', '', 2.5, 5, 'Меч_x000A_Лук'],
    ];
    const content = workbook(
      {
        Лист1: sheet(rows, '<mergeCells><mergeCell ref="A1:E1"/><mergeCell ref="B4:B5"/></mergeCells>'),
        Вещи: sheet([
          ['Название', 'Жизнь'],
          ['Меч', 1],
          ['Лук', 2],
        ]),
      },
      '<si><r><t>Я</t></r><r><t>н</t></r><rPh><t>yan</t></rPh></si>',
    );
    expect(await load(content)).toEqual({
      settings: {
        fighters: [
          { name: 'Ян', class: 'elf', hp: 10, protection: 0.07, things: [] },
          { name: 'Оля & "Ко" 😀', class: 'elf', hp: 2.5, protection: 0.05, things: ['Меч', 'Лук'] },
        ],
        things: [
          { name: 'Меч', life: 1 },
          { name: 'Лук', life: 2 },
        ],
      },
      warnings: expect.stringMatching(/^f, sheet "Лист1", row 1: the line "Турнир" is skipped[^\n]*$/),
    });
  });

  it('gives each game its own sheet, and names the others', async () => {
    const content = workbook({
      Cover: column('Made for the autumn fair by the staff'),
      'Read me': column('Bring', 'Pens'),
      '.old': column('Kim', 'Roy'),
      Data: column('Tam', 'Una'),
      Crew: sheet([['Ян', 4]]),
      Duel: sheet([
        ['who', 'hp'],
        ['hero', 5],
      ]),
    });
    const { settings, warnings } = await load(content);
    expect([settings, warnings.match(/sheet is skipped/g)?.length]).toEqual([{ fighters: named('Tam', 'Una') }, 5]);
    expect((await load(content, {}, 'lifeboat')).settings).toEqual({ crew: [{ name: 'Ян', strength: 4 }] });
    expect((await load(content, {}, 'dragon')).settings).toEqual({ hero: { hp: 5 } });
  });

  it('asks which of two classes is meant, and takes one or both', async () => {
    const content = workbook({ '7А': column('Ян', 'Оля'), '7Б': column('Ким', 'Зоя') });
    await expect(load(content)).rejects.toMatchObject({ remedies: [{ kind: 'list', source: 0, lists: ['7А', '7Б'] }] });
    expect((await load(content, { list: '7Б' })).settings).toEqual({ fighters: named('Ким', 'Зоя') });
    expect((await load(content, { list: ['7А', '7Б'] })).settings).toEqual({
      fighters: named('Ян', 'Оля', 'Ким', 'Зоя'),
    });
  });

  const withHp = (hp: string) => workbook({ s: sheet([['name', 'class', 'hp'], [], ['Ян', 'elf', hp]]) });
  const old = (stream: string) => Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from(stream, 'utf16le')]);
  const far = '<row><c r="XFD1"><v>1</v></c></row>';

  it.each([
    ['a date for a number', () => withHp(`<c s="${DATE}"><v>45413</v></c>`), 'row 3: Ян, hp: the value "2024-05-01"'],
    ['a formula with no value', () => withHp('<c><f>A1*2</f></c>'), '"=A1*2" has no saved value'],
    ['a failed formula', () => withHp('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'), 'gives the error #DIV/0!'],
    ['half a file', () => withHp('5').subarray(0, 400), 'damaged or cut short'],
    ['a zip bomb', () => zip({ 'xl/workbook.xml': ' '.repeat(41 * 2 ** 20) }), 'limit of 40 MB'],
    ['far cells', () => workbook({ s: `<w>${far.repeat(30)}</w>` }), '400,000 cells'],
    [
      'a long string in many cells',
      () => workbook({ s: column(...Array(99).fill('<c t="s"><v>0</v></c>')) }, `<si><t>${'a'.repeat(1e5)}</t></si>`),
      '5 MB of text',
    ],
    [
      '.ods',
      () => zipSync({ mimetype: strToU8('application/vnd.oasis.opendocument.spreadsheet') }, { level: 0 }),
      '(.ods)',
    ],
    ['.docx', () => zip({ 'word/document.xml': '<d/>' }), 'a Word document (.docx)'],
    ['.xls', () => old('Workbook'), 'the old format (.xls)'],
    ['a password', () => old('EncryptedPackage'), 'locked with a password'],
  ])('is refused for %s', (_, content, cause) => expect(load(content())).rejects.toThrow(cause));

  it('that is damaged anywhere gives settings or a clear error', async () => {
    const xml = sheet(
      [
        ['name', 'class'],
        ['Ян', 'elf'],
      ],
      '<mergeCell ref="B2:B9"/>',
    );
    const scrap = fc.constantFrom('<', '"', '&#x', '9999999', '-1', '</row>', 'r="', '');
    await fc.assert(
      fc.asyncProperty(fc.nat(xml.length), fc.nat(5), scrap, async (at, cut, piece) => {
        const content = workbook({ s: xml.slice(0, at) + piece + xml.slice(at + cut) });
        await load(content).catch((error) => expect(error).toBeInstanceOf(ScenarioError));
      }),
    );
  });

  it('is sent by readScenario to loadScenario', () => {
    expect(() => readScenario('arena', [{ name: 'f', content: withHp('5') }])).toThrow('Read it with loadScenario');
  });
});
