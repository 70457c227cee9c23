import { type Data, dictionary, type Entry, entry, isCollection, scalar } from '../data.ts';
import { CLASS_WORDS, columnOf, LIFEBOAT_KEYS, SIDE_KEYS } from '../keys.ts';
import { meaningOf } from '../list-names.ts';
import type { Place } from '../report.ts';
import { isNumber } from '../rows.ts';
import { partsOf, type Syntax } from './python-source.ts';

// `Thing('Меч', attack=5)` as the entry that it stands for. The order of its values is that of the program's own class.

export interface Argument {
  readonly name?: string;
  readonly value?: Data;
}

export interface Definition {
  readonly base?: string;
  /** With their defaults. Undefined where the base's hold. */
  readonly parameters?: readonly Argument[];
}

export interface NodeReader {
  textOf(node: Syntax | undefined): string;
  read(node: Syntax): Data;
}

const LONGEST_LINEAGE = 10;
const MOST_PARAMETERS = 50;

function isComputed(data: Data | undefined): boolean {
  return data?.kind === 'code' || (data?.kind === 'list' && data.items.some(({ kind }) => kind === 'code'));
}

export function constructorOf(body: Syntax, reader: NodeReader): Syntax | undefined {
  return body
    .getChildren('FunctionDefinition')
    .find((method) => reader.textOf(method.getChild('VariableName') ?? undefined) === '__init__');
}

/** `name: str, hp=100` in a constructor, or one such field in the body of a dataclass. */
function parametersIn(node: Syntax, reader: NodeReader): Argument[] {
  const parts = partsOf(node);
  const parameters: Argument[] = [];
  for (const [index, part] of parts.entries()) {
    const before = parts[index - 1]?.name ?? '';
    if (before === 'AssignOp') parameters.push({ ...parameters.pop(), value: reader.read(part) });
    else if (part.name === 'VariableName') {
      const isRest = reader.textOf(parts[index - 1]).startsWith('*') && parts[index - 1]?.to === part.from;
      parameters.push({ name: isRest ? undefined : reader.textOf(part) });
    }
  }
  return parameters;
}

export class Classes {
  private readonly defined = new Map<string, Definition>();

  define(name: string, statement: Syntax, body: Syntax, reader: NodeReader): void {
    const base = reader.textOf(statement.getChild('ArgList')?.getChild('VariableName') ?? undefined);
    const written = constructorOf(body, reader)?.getChild('ParamList');
    const isDataclass = base === 'NamedTuple' || statement.parent?.name === 'DecoratedStatement';
    const fields = body
      .getChildren('AssignStatement')
      .flatMap((field) => (isDataclass && field.getChild('TypeDef') ? parametersIn(field, reader) : []));
    const all = new Map([...(this.parametersOf(base) ?? []), ...fields].map((field) => [field.name, field]));
    const parameters = written
      ? parametersIn(written, reader).slice(1)
      : fields.length > 0
        ? [...all.values()]
        : undefined;
    this.defined.set(name, { base, parameters: parameters?.slice(0, MOST_PARAMETERS) });
  }

  /** `Thing = namedtuple('Thing', 'name attack')`. */
  defineTuple(name: string, code: string): void {
    if (!/^(collections\.)?namedtuple\([^=]*$/.test(code)) return;
    const fields = code.slice(code.indexOf(',')).match(/[\p{L}\d_]+/gu) ?? [];
    this.defined.set(name, { parameters: fields.slice(0, MOST_PARAMETERS).map((field) => ({ name: field })) });
  }

  /** Undefined unless the class is one of the games' and every value is written out and has a known meaning. */
  instance(at: Place, name: string, given: readonly Argument[]): Data | undefined {
    const lineage = this.lineageOf(name);
    const isOurs = (word: string): boolean =>
      /^\p{Lu}/u.test(word) &&
      Boolean(
        SIDE_KEYS.find(word) ??
          LIFEBOAT_KEYS.find(`${word}s`) ??
          ['plain', 'kind'].includes(meaningOf(word).clarity ?? ''),
      );
    const maker = lineage.find(isOurs);
    if (!maker) return undefined;
    const parameters = this.parametersOf(name);
    const entries: Entry[] = [];
    for (const [index, { name: keyword, value }] of given.entries()) {
      const isName = !parameters && index === 0 && value?.kind === 'text' && !isNumber(value);
      const key = keyword ?? (isName ? 'name' : parameters?.[index]?.name);
      if (!key || !value || value.kind === 'map' || (isComputed(value) && columnOf(key))) return undefined;
      entries.push(entry(value, key, value));
    }
    for (const { name: key = '', value } of parameters ?? []) {
      const isBlank = !value || value.kind === 'null' || isCollection(value) || columnOf(key) === 'things';
      if (isBlank || !columnOf(key) || entries.some((other) => other.key === key)) continue;
      if (isComputed(value)) return undefined;
      entries.push(entry(value, key, value));
    }
    if (!entries.some(({ key }) => columnOf(key))) return undefined;
    // A `Wizard(Person)` is of a class too, and is told that the arena has no such class.
    const isSubclass = maker !== name && meaningOf(maker).of === 'fighters' && !SIDE_KEYS.find(maker);
    const kind = lineage.find((word) => CLASS_WORDS.find(word)) ?? (isSubclass ? name : undefined);
    if (kind && !entries.some(({ key }) => columnOf(key) === 'class'))
      entries.push(entry(at, 'class', scalar(at, kind)));
    return { ...dictionary(at, entries), maker };
  }

  private lineageOf(name: string): string[] {
    const lineage: string[] = [];
    for (
      let next: string | undefined = name;
      next && lineage.length < LONGEST_LINEAGE;
      next = this.defined.get(next)?.base
    ) {
      lineage.push(next);
    }
    return lineage;
  }

  private parametersOf(name: string): readonly Argument[] | undefined {
    return this.lineageOf(name)
      .map((ancestor) => this.defined.get(ancestor)?.parameters)
      .find(Boolean);
  }
}
