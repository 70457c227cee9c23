import { type Data, dictionary, type Entry, entry, list, scalar } from '../data.ts';
import type { Argument, Classes } from './python-classes.ts';
import { partsOf, type Syntax } from './python-source.ts';

const ESCAPES: Readonly<Record<string, string>> = {
  n: '\n',
  t: '\t',
  r: '\r',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
};

function stringValue(literal: string): string {
  const [opening = '', prefix = '', quote = ''] = /^(\w*)('''|"""|'|")/.exec(literal) ?? [];
  const body = literal.slice(opening.length, -quote.length);
  if (/r/i.test(prefix)) return body;
  return body.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U000[\da-fA-F]{5}|.)/gs, (whole, code: string) =>
    code.length > 2 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
  );
}

/** What a literal may refer to. */
export interface Scope {
  readonly classes: Classes;
  /** Gives the dict or list that a variable was set to. It then counts as read there, and only there. */
  lookUp?(name: string): Data | undefined;
}

/** A literal as data, and anything that would have to be run as `code`. */
export function dataOf(node: Syntax, scope: Scope): Data {
  return literal(node, scope) ?? scalar(node, node.text, 'code');
}

export function listOf(at: Syntax, items: readonly Syntax[], scope: Scope): Data {
  const values = items.map((item) => dataOf(item, scope));
  return list(at, values);
}

function literal(node: Syntax, scope: Scope): Data | undefined {
  const { text } = node;
  switch (node.name) {
    case 'Number':
      return /j$/i.test(text) ? undefined : scalar(node, String(Number(text.replaceAll('_', ''))));
    case 'Boolean':
      return scalar(node, text);
    case 'None':
      return scalar(node, '', 'null');
    case 'String':
      return scalar(node, stringValue(text));
    case 'FormatString':
      return text.includes('{') ? undefined : scalar(node, stringValue(text));
    case 'VariableName':
      return scope.lookUp?.(text);
    default:
      return compound(node, partsOf(node), scope);
  }
}

function compound(node: Syntax, parts: readonly Syntax[], scope: Scope): Data | undefined {
  const [first, second] = parts;
  switch (node.name) {
    case 'ParenthesizedExpression':
      return first && literal(first, scope);
    case 'UnaryExpression': {
      const sign = first?.text ?? '';
      const number = second?.name === 'Number' && /^[+-]$/.test(sign) ? literal(second, scope) : undefined;
      return number?.kind === 'text' ? scalar(node, sign + number.text) : undefined;
    }
    case 'ContinuedString':
      if (parts.some(({ name }) => name !== 'String')) return undefined;
      return { ...scalar(node, parts.map(({ text }) => stringValue(text)).join('')), isJoined: true };
    case 'ArrayExpression':
    case 'TupleExpression':
    case 'SetExpression':
      return parts.some(({ name }) => name === '*') ? undefined : listOf(node, parts, scope);
    case 'DictionaryExpression':
      return pairs(node, parts, ':', scope);
    case 'CallExpression':
      return first && second && call(node, first.text, partsOf(second), scope);
    default:
      return undefined;
  }
}

function call(node: Syntax, callee: string, parts: readonly Syntax[], scope: Scope): Data | undefined {
  if (callee === 'dict') return pairs(node, parts, 'AssignOp', scope);
  const name = /^(?:\w+\.)?(\p{Lu}[\p{L}\d_]*)$/u.exec(callee)?.[1];
  if (!name || parts.some(({ text }) => /^(\*|for$)/.test(text))) return undefined;
  // The call may not be read in the end, so no variable is looked up for it.
  const { classes } = scope;
  const given = parts.flatMap((part, index): Argument[] => {
    if (part.name === 'AssignOp' || parts[index + 1]?.name === 'AssignOp') return [];
    const keyword = parts[index - 1]?.name === 'AssignOp' ? (parts[index - 2]?.text ?? '') : undefined;
    return [{ name: keyword, value: dataOf(part, { classes }) }];
  });
  return classes.instance(node, name, given);
}

/** `{'hp': 1}` and `dict(hp=1)`: a key, a mark and a value, over and over. */
function pairs(node: Syntax, parts: readonly Syntax[], mark: string, scope: Scope): Data | undefined {
  const entries: Entry[] = [];
  for (let index = 0; index < parts.length; index += 3) {
    const [key, between, value] = parts.slice(index, index + 3);
    if (!key || !value || between?.name !== mark) return undefined;
    const name = key.name === 'VariableName' ? scalar(key, key.text) : dataOf(key, scope);
    if (name.kind !== 'text') return undefined;
    entries.push(entry(key, name.text, dataOf(value, scope)));
  }
  return dictionary(node, entries);
}
