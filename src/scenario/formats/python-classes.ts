import { type Data, dictionary, type Entry, entry, isCollection, scalar } from '../data.ts';
import { ABILITY_KEYS } from '../design-keys.ts';
import { CLASS_WORDS, columnOf, LIFEBOAT_KEYS, SIDE_KEYS } from '../keys.ts';
import { isClear, meaningOf } from '../list-names.ts';
import type { Place } from '../report.ts';
import { isNumber } from '../rows.ts';
import { dataOf } from './python-literals.ts';
import { partsOf, type Syntax } from './python-source.ts';

// `Thing('Меч', attack=5)` as the entry that it stands for. The order of its values is that of the program's own class.

export interface Argument {
  readonly name?: string;
  readonly value?: Data;
}

interface Definition {
  readonly base?: string;
  /** With their defaults. Undefined where the base's hold. */
  readonly parameters?: readonly Argument[];
}

const LONGEST_LINEAGE = 10;
const MOST_PARAMETERS = 50;

function isComputed(data: Data | undefined): boolean {
  return data?.kind === 'code' || (data?.kind === 'list' && data.items.some(({ kind }) => kind === 'code'));
}

/** Whether a class is named for a side, a castaway, a fighter or a thing. */
function isOurs(name: string): boolean {
  return (
    /^\p{Lu}/u.test(name) && Boolean(SIDE_KEYS.find(name) ?? LIFEBOAT_KEYS.find(`${name}s`) ?? isClear(meaningOf(name)))
  );
}

export function constructorOf(body: Syntax): Syntax | undefined {
  return partsOf(body, 'FunctionDefinition').find((method) => partsOf(method, 'VariableName')[0]?.text === '__init__');
}

/** `name: str, hp=100` in a constructor, or one such field in the body of a dataclass. */
function parametersIn(node: Syntax, classes: Classes): Argument[] {
  const parts = partsOf(node);
  const parameters: Argument[] = [];
  for (const [index, part] of parts.entries()) {
    const before = parts[index - 1];
    if (before?.name === 'AssignOp') parameters.push({ ...parameters.pop(), value: dataOf(part, { classes }) });
    else if (part.name === 'VariableName') {
      const isRest = before?.text.startsWith('*') && before.node.to === part.node.from;
      parameters.push({ name: isRest ? undefined : part.text });
    }
  }
  return parameters;
}

export class Classes {
  private readonly defined = new Map<string, Definition>();

  define(name: string, statement: Syntax, body: Syntax): void {
    const base = partsOf(partsOf(statement, 'ArgList')[0], 'VariableName')[0]?.text ?? '';
    const [written] = partsOf(constructorOf(body), 'ParamList');
    const isDataclass = base === 'NamedTuple' || statement.node.parent?.name === 'DecoratedStatement';
    const fields = partsOf(body, 'AssignStatement')
      .filter((field) => isDataclass && field.node.getChild('TypeDef'))
      .flatMap((field) => parametersIn(field, this));
    const all = new Map([...(this.parametersOf(base) ?? []), ...fields].map((field) => [field.name, field]));
    const implied = fields.length > 0 ? [...all.values()] : undefined;
    const parameters = written ? parametersIn(written, this).slice(1) : implied;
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
      if (isBlank || entries.some((other) => other.key === key)) continue;
      if (!columnOf(key)) {
        if (ABILITY_KEYS.find(key) && isNumber(value)) entries.push({ ...entry(value, key, value), isDefault: true });
        continue;
      }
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

  private lineageOf(name: string | undefined, most = LONGEST_LINEAGE): string[] {
    return name && most > 0 ? [name, ...this.lineageOf(this.defined.get(name)?.base, most - 1)] : [];
  }

  private parametersOf(name: string): readonly Argument[] | undefined {
    return this.lineageOf(name)
      .map((ancestor) => this.defined.get(ancestor)?.parameters)
      .find(Boolean);
  }
}
