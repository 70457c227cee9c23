import { excerpt } from '../../engine/names.ts';
import {
  type Data,
  dictionary,
  type Entry,
  entry,
  isCollection,
  isEmpty,
  list,
  placesIn,
  type Sheet,
  scalar,
} from '../data.ts';
import { ARENA_KEYS, LIFEBOAT_KEYS, SIDE_KEYS } from '../keys.ts';
import { meaningOf } from '../list-names.ts';
import type { Place, Report } from '../report.ts';
import { Classes, constructorOf } from './python-classes.ts';
import { dataOf, listOf } from './python-literals.ts';
import { assignmentsIn, errorIn, partsOf, type Syntax, scriptsOf } from './python-source.ts';

/** A variable as it was assigned, with what the top level then adds to it. */
interface Variable {
  readonly given: Entry;
  readonly added: Entry[];
  /** It stands inside another literal, and is read there. */
  isPart: boolean;
}

const TYPE =
  /^(\w+\.)?((list|dict|tuple|set|type|optional|union|sequence|iterable|mapping|callable)\[|(NewType|TypeVar|namedtuple|NamedTuple|TypedDict|Enum)\()/i;

/** `Persons = List[Person]` and `Fighter = Paladin | Warrior` name types, and hold no data. */
function isType(name: string, value: Data): boolean {
  if (value.kind !== 'code') return false;
  return TYPE.test(value.text) || (/^[A-Z][a-z]/.test(name) && /^[A-Z][a-z][\w.|\s[\],]*$/.test(value.text));
}

function isSection(name: string): boolean {
  return [SIDE_KEYS, ARENA_KEYS, LIFEBOAT_KEYS].some((keys) => keys.find(name));
}

function settled({ given, added }: Variable): Data {
  const { value } = given;
  if (added.length === 0 || !isCollection(value)) return value;
  if (value.kind === 'map') return dictionary(value, [...value.entries, ...added]);
  return list(value, [...value.items, ...added.map((item) => item.value)]);
}

/** The top-level statements of a program, as far as they only write data down. */
class Program {
  readonly variables: Variable[] = [];
  readonly bare: Data[] = [];
  /** What its classes write down, in their bodies and constructors. */
  readonly members: Entry[] = [];
  readonly classes = new Classes();
  nestedAt?: Place;
  private readonly latest = new Map<string, Variable>();
  private readonly report: Report;

  constructor(report: Report) {
    this.report = report;
  }

  lookUp(name: string): Data | undefined {
    const variable = this.latest.get(name);
    if (!variable || !isCollection(variable.given.value) || variable.added.length > 0) return undefined;
    variable.isPart = true;
    return variable.given.value;
  }

  readBlock(block: Syntax): void {
    for (const statement of partsOf(block)) {
      const parts = partsOf(statement);
      const [first, second, third] = parts;
      if (statement.name === 'AssignStatement') this.assign(statement, parts);
      else if (statement.name === 'StatementGroup') this.readBlock(statement);
      else if (statement.name === 'ClassDefinition') this.readClass(statement);
      else if (statement.node.getChild('ClassDefinition') && statement.name === 'DecoratedStatement')
        this.readBlock(statement);
      else if (statement.name === 'UpdateStatement' && first) this.skipChange(statement, first);
      else if (statement.name === 'ExpressionStatement' && first) this.evaluate(statement, first);
      else if (statement.name === 'IfStatement' && third && /^__name__\s*==/.test(second?.text ?? '')) {
        this.readBlock(third);
      } else this.warnOfNested(statement);
    }
  }

  private assign(statement: Syntax, parts: readonly Syntax[]): void {
    const equals = parts.findLastIndex(({ name }) => name === 'AssignOp');
    const targets = parts.slice(0, Math.max(0, equals)).filter(({ name }) => name !== 'AssignOp' && name !== 'TypeDef');
    const values = parts.slice(equals + 1);
    const error = errorIn(statement);
    const isUnpacking = targets.length > 1 && values.length === targets.length;
    const isChain = parts.filter(({ name }) => name === 'AssignOp').length === targets.length;
    for (const [index, target] of targets.entries()) {
      const node = values[isUnpacking ? index : 0];
      if (!node) continue;
      const name = target.text;
      // Beside `hero`, `player = hero` is a second name for that dict and not a second hero.
      const isNickname = node.name === 'VariableName' && (isSection(node.text) || !isSection(name));
      const read = (): Data => {
        if (isNickname || !(isUnpacking || isChain)) return scalar(target, node.text, 'code');
        return values.length > 1 && !isUnpacking ? listOf(target, values, this) : dataOf(node, this);
      };
      const value = error ?? read();
      if (target.name !== 'VariableName') this.addKey(statement, target, value);
      else if (isType(name, value)) this.classes.defineTuple(name, node.text);
      else {
        const variable = { given: entry(target, name, value), added: [], isPart: false };
        if (value.kind === 'code') this.skipChange(statement, target);
        this.variables.push(variable);
        this.latest.set(name, variable);
      }
    }
  }

  private readClass(statement: Syntax): void {
    const owner = partsOf(statement, 'VariableName')[0]?.text ?? '';
    const [body] = partsOf(statement, 'Body');
    if (!body) return;
    this.classes.define(owner, statement, body);
    const isSide = SIDE_KEYS.find(owner) !== undefined;
    const taken = new Set<number>();
    for (const block of [body, ...partsOf(constructorOf(body), 'Body')]) {
      for (const assignment of partsOf(block, 'AssignStatement')) {
        const parts = partsOf(assignment).filter(({ name }) => name !== 'TypeDef');
        const [target, , node] = parts;
        const name = (block === body ? /^([\p{L}\d_]+)$/u : /^self\.([\p{L}\d_]+)$/u).exec(target?.text ?? '')?.[1];
        if (!name || !node || parts.length > 3 || errorIn(assignment)) continue;
        // A member may not be read in the end, so no variable is looked up for it.
        const value = dataOf(node, { classes: this.classes });
        if (isCollection(value) ? isEmpty(value) : !isSide) continue;
        // The `names` of a `Thing` are not those of a `Person`.
        const isOwned = !SIDE_KEYS.find(name) && (isSide || meaningOf(owner).of !== undefined);
        this.members.push(entry(assignment, isOwned ? `${owner}.${name}` : name, value));
        taken.add(assignment.node.from);
      }
    }
    this.warnOfNested(statement, taken);
  }

  /** `hero['shield'] = 150` writes down one more key. Changing a key that is there is already logic. */
  private addKey(statement: Syntax, target: Syntax, value: Data): void {
    const [owner, subscript] = partsOf(target);
    const variable = this.latest.get(owner?.text ?? '');
    const [keyNode] = subscript?.name === 'Subscript' ? partsOf(subscript) : [subscript];
    const key = keyNode && dataOf(keyNode, this);
    const held = variable?.given.value;
    const isNew = held?.kind === 'map' && key?.kind === 'text' && held.entries.every((given) => given.key !== key.text);
    if (isNew) variable?.added.push(entry(key, key.text, value));
    else this.skipChange(statement, target);
  }

  private evaluate(statement: Syntax, expression: Syntax): void {
    if (expression.name !== 'CallExpression') {
      const isData = /^(Dictionary|Array)Expression$/.test(expression.name);
      if (isData) this.bare.push(errorIn(statement) ?? dataOf(expression, this));
      return;
    }
    const [callee, args] = partsOf(expression);
    if (!callee) return;
    const [, name = '', method] =
      /^([^.[]+).*\.(append|extend|update|insert|pop|remove|clear)$/.exec(callee.text.slice(0, 200)) ?? [];
    const variable = this.latest.get(name);
    const [item] = partsOf(args);
    if (variable?.given.value.kind === 'list' && item && callee.text === `${name}.append`) {
      variable.added.push(entry(item, '', errorIn(statement) ?? dataOf(item, this)));
    } else if (method) this.skipChange(statement, callee);
  }

  private skipChange(statement: Syntax, target: Syntax): void {
    const held = this.latest.get(/^[\p{L}\d_]*/u.exec(target.text)?.[0] ?? '')?.given.value;
    if (!held || !isCollection(held)) return;
    const code = excerpt(statement.text);
    this.report.warn(statement, {
      ru: `«${code}» не выполняется: взяты значения, записанные выше.`,
      en: `"${code}" is not run: the values written above it are taken.`,
    });
  }

  private warnOfNested(statement: Syntax, taken?: ReadonlySet<number>): void {
    for (const assignment of assignmentsIn(statement)) {
      if (taken?.has(assignment.node.from)) continue;
      const parts = partsOf(assignment);
      const [name = '', value = ''] = [parts[0]?.text, parts.at(-1)?.text];
      if (parts[0]?.name !== 'VariableName' || !/^[[{]\s*[^\s\]}]/.test(value) || !isSection(name)) continue;
      this.nestedAt ??= assignment;
      this.report.warn(assignment, {
        ru: `«${excerpt(name)}» пропущено: читаются только словари и списки вне функций, циклов и условий.`,
        en: `"${excerpt(name)}" is skipped: only dicts and lists outside functions, loops and conditions are read.`,
      });
    }
  }
}

/** Word processors curl quotes, and web pages indent with no-break spaces. */
function straightened(text: string): string {
  const quoted = /[‘“]\p{L}+[’”] ?:/u.test(text) ? text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"') : text;
  return quoted.replaceAll('\u00a0', ' ');
}

/** A program's top-level dicts and lists. It is parsed and never run. */
export function parsePython(given: string, source: string, report: Report): Sheet[] {
  const text = straightened(given);
  const program = new Program(report);
  for (const script of scriptsOf(text, placesIn(text, source))) program.readBlock(script);
  const file: Place = { source };
  report.warn(file, {
    ru: 'из программы взяты только числа и имена. Она не запускалась, и её логика не проверялась.',
    en: 'only the numbers and names were taken from this program. It was not run, and its logic was not checked.',
  });
  if (program.variables.length === 0 && program.bare.length > 0) return program.bare.map((root) => ({ root }));
  const isRead = ({ given: { key, value }, isPart }: Variable): boolean =>
    !isPart || SIDE_KEYS.find(key) !== undefined || (isSection(key) && value.kind === 'list');
  const entries = program.variables.filter(isRead).map((variable) => ({ ...variable.given, value: settled(variable) }));
  // What the top level writes down comes before a class's defaults.
  const written = new Set(entries.flatMap(({ key, value }) => (isCollection(value) ? [key.toLowerCase()] : [])));
  const members = program.members.filter(({ key }) => !written.has(key.toLowerCase()));
  if (members[0]) {
    report.warn(members[0], {
      ru: 'учтены и значения, записанные в классах; первое из них здесь.',
      en: 'the values written in classes are considered too; the first of them is here.',
    });
  }
  return [{ root: dictionary(file, [...entries, ...members]), isProgram: true, nestedAt: program.nestedAt }];
}
