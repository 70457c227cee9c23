import { type Data, dictionary, type Entry, entry, isCollection, list, scalar } from '../data.ts';
import type { Place } from '../report.ts';
import type { Argument, Classes } from './python-classes.ts';
import { type Piece, partsOf, type Syntax } from './python-source.ts';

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

/** Turns literals into data, and anything that would have to be run into `code`. */
export class Literals {
  private readonly piece: Piece;
  private readonly placeAt: (offset: number) => Place;
  private readonly lookUp: (name: string) => Data | undefined;

  private readonly classes: Classes;

  /** `lookUp` gives the dict or list that a variable was set to. */
  constructor(
    piece: Piece,
    placeAt: (offset: number) => Place,
    lookUp: (name: string) => Data | undefined,
    classes: Classes,
  ) {
    this.classes = classes;
    this.piece = piece;
    this.placeAt = placeAt;
    this.lookUp = lookUp;
  }

  /** For a place that may not be read in the end: a variable that is looked up counts as read there, and only there. */
  withoutVariables(): Literals {
    return new Literals(this.piece, this.placeAt, () => undefined, this.classes);
  }

  placeOf(node: Syntax): Place {
    return this.placeAt(this.piece.offset + node.from);
  }

  textOf(node: Syntax | undefined): string {
    return node ? this.piece.text.slice(node.from, node.to) : '';
  }

  /** The first syntax error in a statement, with the text around it. */
  errorIn(node: Syntax): Data | undefined {
    if (this.piece.isSound) return undefined;
    const { text, offset } = this.piece;
    const cursor = node.cursor();
    while (cursor.next() && cursor.from <= node.to) {
      if (!cursor.type.isError) continue;
      const end = Math.min(cursor.from, text.trimEnd().length - 1);
      const line = text
        .slice(text.lastIndexOf('\n', end - 1) + 1)
        .split('\n', 1)
        .join('');
      return scalar(this.placeAt(offset + end), line, 'broken');
    }
    return undefined;
  }

  read(node: Syntax): Data {
    return this.literal(node) ?? scalar(this.placeOf(node), this.textOf(node), 'code');
  }

  private literal(node: Syntax): Data | undefined {
    const [at, text] = [this.placeOf(node), this.textOf(node)];
    switch (node.name) {
      case 'Number':
        return /j$/i.test(text) ? undefined : scalar(at, String(Number(text.replaceAll('_', ''))));
      case 'Boolean':
        return scalar(at, text);
      case 'None':
        return scalar(at, '', 'null');
      case 'String':
        return scalar(at, stringValue(text));
      case 'FormatString':
        return text.includes('{') ? undefined : scalar(at, stringValue(text));
      case 'VariableName':
        return this.lookUp(text);
      default:
        return this.compound(node, at, partsOf(node));
    }
  }

  private compound(node: Syntax, at: Place, parts: readonly Syntax[]): Data | undefined {
    const [first, second] = parts;
    switch (node.name) {
      case 'ParenthesizedExpression':
        return first && this.literal(first);
      case 'UnaryExpression': {
        const number = second?.name === 'Number' && /^[+-]$/.test(this.textOf(first)) ? this.read(second) : undefined;
        return number?.kind === 'text' ? scalar(at, this.textOf(first) + number.text) : undefined;
      }
      case 'ContinuedString':
        if (parts.some(({ name }) => name !== 'String')) return undefined;
        return { ...scalar(at, parts.map((part) => stringValue(this.textOf(part))).join('')), isJoined: true };
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return parts.some(({ name }) => name === '*')
          ? undefined
          : list(
              at,
              parts.map((part) => this.read(part)),
            );
      case 'DictionaryExpression':
        return this.pairs(at, parts, ':');
      case 'CallExpression':
        return second && this.call(at, this.textOf(first), partsOf(second));
      default:
        return undefined;
    }
  }

  private call(at: Place, callee: string, parts: readonly Syntax[]): Data | undefined {
    if (callee === 'dict') return this.pairs(at, parts, 'AssignOp');
    const name = /^(?:\w+\.)?(\p{Lu}[\p{L}\d_]*)$/u.exec(callee)?.[1];
    if (!name || parts.some((part) => /^(\*|for$)/.test(this.textOf(part)))) return undefined;
    const inner = this.withoutVariables();
    const given = parts.flatMap((part, index): Argument[] => {
      if (part.name === 'AssignOp' || parts[index + 1]?.name === 'AssignOp') return [];
      const keyword = parts[index - 1]?.name === 'AssignOp' ? this.textOf(parts[index - 2]) : undefined;
      return [{ name: keyword, value: inner.read(part) }];
    });
    return this.classes.instance(at, name, given);
  }

  /** `{'hp': 1}` and `dict(hp=1)`: a key, a mark and a value, over and over. */
  private pairs(at: Place, parts: readonly Syntax[], mark: string): Data | undefined {
    const entries: Entry[] = [];
    for (let index = 0; index < parts.length; index += 3) {
      const [key, between, value] = parts.slice(index, index + 3);
      if (!key || !value || between?.name !== mark) return undefined;
      const name = key.name === 'VariableName' ? scalar(at, this.textOf(key)) : this.read(key);
      if (isCollection(name) || name.kind !== 'text') return undefined;
      entries.push(entry(this.placeOf(key), name.text, this.read(value)));
    }
    return dictionary(at, entries);
  }
}
