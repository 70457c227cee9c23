import { type Alias, Composer, CST, isAlias, isMap, isScalar, Lexer, type Pair, type ParsedNode, Parser } from 'yaml';
import type { Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { excerpt } from '../../engine/names.ts';
import {
  type Data,
  dictionary,
  type Entry,
  entry,
  FILE_LIMITS,
  isCollection,
  list,
  type PlaceAt,
  pastLimit,
  placesIn,
  type Sheet,
  scalar,
} from '../data.ts';
import { type Place, Unreadable } from '../report.ts';

type ErrorSource = number | number[] | { offset: number };

/** `many` is enough for one list to show that it is too long; `most` is what the parser can hold in 512 MB. */
const TOKENS = { many: 400_000, most: 2_300_000 };
const NULL = /^(|~|null|Null|NULL)$/;

/** Mends what people write and YAML forbids, keeping every line where it is. */
function mended(text: string): string {
  const indented = text.replaceAll('\u00a0', ' ').replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
  if (!/^\s*([[{]|\/[/*])/.test(text)) return indented;
  const json = indented.replace(
    /"(?:[^"\\\n]|\\.){0,1000}"?|(?<![^\s,[\]{}"\d])\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g,
    (found) => (found.startsWith('"') ? found : found.replace(/[^\n]+/g, ' ')),
  );
  // One object a line, as logs and some exports have it.
  const isLines = /^\{.*\}\n\{/.test(json) && json.split('\n').every((line) => /^(\{.*\})?$/.test(line.trim()));
  return isLines ? json.replace(/^\{/gm, '- {') : json;
}

/** A quick count of what begins a value, so that a hopeless file is refused before the slow parser has read it all. */
function checkBulk(text: string, placeAt: PlaceAt): void {
  let values = 0;
  for (const { 0: mark, index } of text.matchAll(/(?:^|[ \n])#.*|[,[{](?!\n)|[^\s\]}] {0,9}\n/g)) {
    if (!mark.includes('#') && ++values > FILE_LIMITS.values) throw pastLimit(placeAt(index), 'values');
  }
}

/** Feeds the parser one token at a time, to stop at a limit before the file has filled the memory. */
function* guardedTokens(text: string, placeAt: PlaceAt): Generator<CST.Token> {
  const parser = new Parser();
  let [tokens, previous] = [0, ''];
  for (const lexeme of new Lexer().lex(text)) {
    const isFiller = previous !== CST.SCALAR && (lexeme.startsWith('#') || (lexeme === '\n' && previous === '\n'));
    if (isFiller) {
      parser.offset += lexeme.length;
      continue;
    }
    previous = lexeme;
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    const open = parser.stack.at(-1);
    // The stack also holds the document and a value, and a list may end with a comma.
    if (parser.stack.length > FILE_LIMITS.depth + 2) throw pastLimit(placeAt(parser.offset), 'depth');
    const isTooLong = open && 'items' in open && open.items.length > LIMITS.entries + 1;
    if (isTooLong) throw pastLimit(placeAt(open.offset), 'entries');
    if (++tokens === TOKENS.many) checkBulk(text, placeAt);
    if (tokens > TOKENS.most) throw pastLimit(placeAt(parser.offset), 'values');
  }
  yield* parser.end();
}

function syntaxFault(line: string): Localized {
  return {
    ru: `ошибка в записи YAML или JSON около «${excerpt(line)}». Проверьте отступы, скобки, кавычки, запятые и пробел после двоеточия.`,
    en: `a YAML or JSON syntax error near "${excerpt(line)}". Check the indents, brackets, quotes, commas and the space after a colon.`,
  };
}

/** Aliases share their anchor's data, and its size counts each time, so that they cannot multiply past the limit. */
class Converter {
  private readonly anchors = new Map<string, Data>();
  private readonly placeAt: PlaceAt;

  constructor(placeAt: PlaceAt) {
    this.placeAt = placeAt;
  }

  convert(node: ParsedNode | null, fallback: Place): Data {
    if (!node) return scalar(fallback, '', 'null');
    const at = this.placeAt(node.range[0]);
    if (isAlias(node)) {
      const data = this.anchors.get(node.source);
      if (data) return data;
      throw new Unreadable(at, {
        ru: `ссылка *${excerpt(node.source)} никуда не ведёт. Если это имя, возьмите его в кавычки.`,
        en: `the alias *${excerpt(node.source)} leads nowhere. If it is a name, put it in quotes.`,
      });
    }
    const data = this.written(node, at);
    if (node.anchor) this.anchors.set(node.anchor, data);
    return data;
  }

  private written(node: Exclude<ParsedNode, Alias.Parsed>, at: Place): Data {
    if (isMap(node)) return dictionary(at, this.entries(node.items, at));
    if (isScalar(node))
      return scalar(at, node.source, node.type === 'PLAIN' && NULL.test(node.source) ? 'null' : 'text');
    const items = node.items.map((item) => this.convert(item, at));
    return list(at, items);
  }

  private entries(pairs: readonly Pair<ParsedNode, ParsedNode | null>[], around: Place): Entry[] {
    const own: Entry[] = [];
    const merged: Entry[] = [];
    for (const [index, pair] of pairs.entries()) {
      const key = this.convert(pair.key, around);
      const text = isCollection(key) ? '{…}' : key.text;
      const value = this.convert(pair.value, key);
      const [before, last] = [pairs[index - 1]?.value, own.at(-1)];
      const isGlued = !pair.value && isScalar(before) && before.range[1] + 1 === pair.key.range[0];
      const joined = pair.value ? undefined : /^([^:]+):(.+)$/.exec(text);
      if (text === '<<') {
        for (const base of value.kind === 'list' ? value.items : [value]) {
          if (base.kind === 'map') merged.push(...base.entries);
          if (merged.length > LIMITS.entries) throw pastLimit(key, 'entries');
        }
      } else if (last && isGlued && /^\d/.test(text)) {
        // In `{protection: 0,1}` YAML sees the value 0 and then a key 1.
        own[own.length - 1] = entry(last, last.key, scalar(last.value, `${before.source},${text}`));
      } else if (joined) own.push(entry(key, joined[1] ?? '', scalar(key, joined[2] ?? '')));
      else own.push(entry(key, text, value));
    }
    const taken = new Set(own.map(({ key }) => key));
    return [...merged.filter(({ key }) => taken.size < taken.add(key).size), ...own];
  }
}

/** YAML, and JSON with comments or trailing commas: a sheet for each document. */
export function parseYaml(given: string, source: string): Sheet[] {
  const text = mended(given.trimEnd());
  const placeAt = placesIn(text, source);

  let firstError: number | undefined;
  // The composer catches what is thrown inside a collection and reports it again, at the collection's start.
  const fail = (offset: number): never => {
    firstError ??= offset;
    const at = placeAt(Math.min(firstError, text.length - 1));
    throw new Unreadable(at, syntaxFault(text.split('\n', at.line).at(-1) ?? ''));
  };
  // The package's own check for repeated keys is quadratic, and ours knows the synonyms.
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  // Left alone, the composer keeps an Error for every echo of the first fault, and enough of those fill the heap.
  const onError = (where: ErrorSource, code: string, _message: string, isWarning = false): void => {
    // With the comments left out, a long one above a key would count as part of that key.
    if (isWarning || code === 'KEY_OVER_1024_CHARS') return;
    fail(typeof where === 'number' ? where : Array.isArray(where) ? (where[0] ?? 0) : where.offset);
  };
  Object.assign(composer, { onError });
  const sheets: Sheet[] = [];
  let [size, documents] = [0, 0];
  for (const { contents, errors } of composer.compose(guardedTokens(text, placeAt))) {
    if (errors[0]) fail(errors[0].pos[0]);
    const root = new Converter(placeAt).convert(contents, { source });
    size += isCollection(root) ? root.size : 1;
    if (size > FILE_LIMITS.values) throw pastLimit(root, 'values');
    if (++documents > LIMITS.entries) throw pastLimit(root, 'entries');
    if (root.kind !== 'null') sheets.push({ root });
  }
  return sheets;
}
