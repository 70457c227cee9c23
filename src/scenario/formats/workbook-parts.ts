import { Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'saxen';
import { FILE_LIMITS } from '../data.ts';
import { Unreadable } from '../report.ts';

// A workbook is a zip archive of XML parts. Ready-made readers of it drop the percent format, set no limit on what they
// unpack, and start workers that the site's security policy forbids.

/** Deflate grows a thousandfold at most, so a bomb is stopped within a few megabytes of the limit. */
const CHUNK = 1 << 13;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const TOO_LARGE = {
  ru: `в распакованном виде книга больше предела в ${FILE_LIMITS.unpackedMegabytes} МБ.`,
  en: `unpacked, the workbook is over the limit of ${FILE_LIMITS.unpackedMegabytes} MB.`,
};

/** The XML parts by their paths in lower case. Sizes are counted as they unpack, since an archive may lie about them. */
export function unpack(bytes: Uint8Array, source: string): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name) || /drawings|pivot|theme|calcChain/.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > FILE_LIMITS.unpackedMegabytes * 2 ** 20) throw new Unreadable({ source }, TOO_LARGE);
      text += decoder.decode(chunk, { stream: !isLast });
      if (isLast) parts.set(file.name.toLowerCase().replaceAll('\\', '/'), text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let from = 0; from < bytes.length; from += CHUNK) {
    archive.push(bytes.subarray(from, from + CHUNK), from + CHUNK >= bytes.length);
  }
  return parts;
}

/** XML's entities, and Excel's own `_x000A_`. The parser's decoder breaks emoji. */
function unescaped(text: string): string {
  return text.replace(/&(#?\w+);|_x([\dA-F]{4})_/g, (whole, entity: string | undefined, code: string) => {
    if (!entity) return String.fromCharCode(Number.parseInt(code, 16));
    return entity.startsWith('#')
      ? String.fromCodePoint(Number(entity.replace('#', '0')))
      : (ENTITIES[entity] ?? whole);
  });
}

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Calls `visit` as each element closes, with its own text and the name of its parent. Names lose their prefixes. */
export function walk(
  xml: string,
  visit: (name: string, attributes: Attributes, text: string, parent: string | undefined) => void,
): void {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const open: { name: string; attributes: Attributes; text: string }[] = [];
  const addText = (text: string): void => {
    const inner = open.at(-1);
    if (inner) inner.text += text;
  };
  new Parser()
    .on('openTag', (name, attributesOf) => {
      const attributes: Record<string, string> = {};
      for (const [key, value] of Object.entries(attributesOf())) attributes[local(key)] = unescaped(value);
      if (open.push({ name: local(name), attributes, text: '' }) > FILE_LIMITS.depth) throw new RangeError('too deep');
    })
    .on('text', (text) => addText(unescaped(text)))
    .on('cdata', addText)
    .on('closeTag', () => {
      const closed = open.pop();
      if (closed) visit(closed.name, closed.attributes, closed.text, open.at(-1)?.name);
    })
    .parse(xml);
}
