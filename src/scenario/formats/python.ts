import { excerpt } from '../../engine/names.ts';
import {
  childrenOf,
  type Data,
  dictionary,
  type Entry,
  entry,
  isCollection,
  list,
  placesIn,
  type Sheet,
  scalar,
} from '../data.ts';
import { ARENA_KEYS, LIFEBOAT_KEYS, SIDE_KEYS } from '../keys.ts';
import { meaningOf } from '../list-names.ts';
import type { Place, Report } from '../report.ts';
import { Classes, constructorOf } from './python-classes.ts';
import { Literals } from './python-literals.ts';
import { partsOf, piecesOf, type Syntax } from './python-source.ts';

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
  if (added.length === 0) return value;
  if (value.kind === 'map') return dictionary(value, [...value.entries, ...added]);
  return list(value, [...childrenOf(value), ...added.map((item) => item.value)]);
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

  readBlock(block: Syntax, literals: Literals): void {
    for (const statement of partsOf(block)) {
      const parts = partsOf(statement);
      const [first, second, third] = parts;
      if (statement.name === 'AssignStatement') this.assign(statement, parts, literals);
      else if (statement.name === 'StatementGroup') this.readBlock(statement, literals);
      else if (statement.name === 'ClassDefinition') this.readClass(statement, literals);
      else if (statement.getChild('ClassDefinition') && statement.name === 'DecoratedStatement')
        this.readBlock(statement, literals);
      else if (statement.name === 'UpdateStatement' && first) this.skipChange(statement, first, literals);
      else if (statement.name === 'ExpressionStatement' && first) this.evaluate(statement, first, literals);
      else if (statement.name === 'IfStatement' && third && /^__name__\s*==/.test(literals.textOf(second))) {
        this.readBlock(third, literals);
      } else this.warnOfNested(statement, literals);
    }
  }

  private assign(statement: Syntax, parts: readonly Syntax[], literals: Literals): void {
    const equals = parts.findLastIndex(({ name }) => name === 'AssignOp');
    const targets = parts.slice(0, Math.max(0, equals)).filter(({ name }) => name !== 'AssignOp' && name !== 'TypeDef');
    const values = parts.slice(equals + 1);
    const error = literals.errorIn(statement);
    const isUnpacking = targets.length > 1 && values.length === targets.length;
    const isChain = parts.filter(({ name }) => name === 'AssignOp').length === targets.length;
    for (const [index, target] of targets.entries()) {
      const [at, node] = [literals.placeOf(target), values[isUnpacking ? index : 0]];
      if (!node) continue;
      const name = literals.textOf(target);
      // Beside `hero`, `player = hero` is a second name for that dict and not a second hero.
      const isNickname = node.name === 'VariableName' && (isSection(literals.textOf(node)) || !isSection(name));
      const read = (): Data => {
        if (isNickname || !(isUnpacking || isChain)) return scalar(at, literals.textOf(node), 'code');
        return values.length > 1 && !isUnpacking
          ? list(
              at,
              values.map((item) => literals.read(item)),
            )
          : literals.read(node);
      };
      const value = error ?? read();
      if (target.name !== 'VariableName') this.addKey(statement, target, value, literals);
      else if (isType(name, value)) this.classes.defineTuple(name, literals.textOf(node));
      else {
        const variable = { given: entry(at, name, value), added: [], isPart: false };
        if (value.kind === 'code') this.skipChange(statement, target, literals);
        this.variables.push(variable);
        this.latest.set(variable.given.key, variable);
      }
    }
  }

  private readClass(statement: Syntax, literals: Literals): void {
    const [owner, body] = [
      literals.textOf(statement.getChild('VariableName') ?? undefined),
      statement.getChild('Body'),
    ];
    if (!body) return;
    const inner = literals.withoutVariables();
    this.classes.define(owner, statement, body, inner);
    const isSide = SIDE_KEYS.find(owner) !== undefined;
    const taken = new Set<number>();
    for (const block of [body, constructorOf(body, literals)?.getChild('Body')]) {
      for (const assignment of block?.getChildren('AssignStatement') ?? []) {
        const parts = partsOf(assignment).filter(({ name }) => name !== 'TypeDef');
        const [target, , node] = parts;
        const name = (block === body ? /^([\p{L}\d_]+)$/u : /^self\.([\p{L}\d_]+)$/u).exec(
          literals.textOf(target),
        )?.[1];
        if (!name || !node || parts.length > 3 || literals.errorIn(assignment)) continue;
        const value = inner.read(node);
        if (isCollection(value) ? childrenOf(value).length === 0 : !isSide) continue;
        // The `names` of a `Thing` are not those of a `Person`.
        const isOwned = !SIDE_KEYS.find(name) && (isSide || meaningOf(owner).of !== undefined);
        this.members.push(entry(literals.placeOf(assignment), isOwned ? `${owner}.${name}` : name, value));
        taken.add(assignment.from);
      }
    }
    this.warnOfNested(statement, literals, taken);
  }

  /** `hero['shield'] = 150` writes down one more key. Changing a key that is there is already logic. */
  private addKey(statement: Syntax, target: Syntax, value: Data, literals: Literals): void {
    const [owner, subscript] = partsOf(target);
    const variable = this.latest.get(literals.textOf(owner));
    const [keyNode] = subscript?.name === 'Subscript' ? partsOf(subscript) : [subscript];
    const key = keyNode && literals.read(keyNode);
    const held = variable?.given.value;
    if (
      variable &&
      held?.kind === 'map' &&
      key?.kind === 'text' &&
      !held.entries.some((given) => given.key === key.text)
    ) {
      variable.added.push(entry(key, key.text, value));
    } else this.skipChange(statement, target, literals);
  }

  private evaluate(statement: Syntax, expression: Syntax, literals: Literals): void {
    if (expression.name !== 'CallExpression') {
      const isData = /^(Dictionary|Array)Expression$/.test(expression.name);
      if (isData) this.bare.push(literals.errorIn(statement) ?? literals.read(expression));
      return;
    }
    const [callee, args] = partsOf(expression);
    const [, name = '', method] =
      /^([^.[]+).*\.(append|extend|update|insert|pop|remove|clear)$/.exec(literals.textOf(callee).slice(0, 200)) ?? [];
    const variable = this.latest.get(name);
    const [item] = args ? partsOf(args) : [];
    if (variable?.given.value.kind === 'list' && item && literals.textOf(callee) === `${name}.append`) {
      variable.added.push(entry(literals.placeOf(item), '', literals.errorIn(statement) ?? literals.read(item)));
    } else if (method && callee) this.skipChange(statement, callee, literals);
  }

  private skipChange(statement: Syntax, target: Syntax, literals: Literals): void {
    const held = this.latest.get(/^[\p{L}\d_]*/u.exec(literals.textOf(target))?.[0] ?? '')?.given.value;
    if (!held || !isCollection(held)) return;
    const code = excerpt(literals.textOf(statement));
    this.report.warn(literals.placeOf(statement), {
      ru: `«${code}» не выполняется: взяты значения, записанные выше.`,
      en: `"${code}" is not run: the values written above it are taken.`,
    });
  }

  private warnOfNested(statement: Syntax, literals: Literals, taken?: ReadonlySet<number>): void {
    const cursor = statement.cursor();
    while (cursor.next() && cursor.from < statement.to) {
      if (cursor.name !== 'AssignStatement' || taken?.has(cursor.from)) continue;
      const parts = partsOf(cursor.node);
      const [name, value] = [literals.textOf(parts[0]), literals.textOf(parts.at(-1))];
      if (parts[0]?.name !== 'VariableName' || !/^[[{]\s*[^\s\]}]/.test(value) || !isSection(name)) continue;
      this.nestedAt ??= literals.placeOf(cursor.node);
      this.report.warn(literals.placeOf(cursor.node), {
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
  const placeAt = placesIn(text, source);
  const program = new Program(report);
  for (const piece of piecesOf(text, placeAt)) {
    program.readBlock(piece.script, new Literals(piece, placeAt, (name) => program.lookUp(name), program.classes));
  }
  const file: Place = { source };
  report.warn(file, {
    ru: 'из программы взяты только числа и имена. Она не запускалась, и её логика не проверялась.',
    en: 'only the numbers and names were taken from this program. It was not run, and its logic was not checked.',
  });
  if (program.variables.length === 0 && program.bare.length > 0) return program.bare.map((root) => ({ root }));
  const entries = program.variables
    .filter(
      ({ given, isPart }) =>
        !isPart || SIDE_KEYS.find(given.key) || (isSection(given.key) && given.value.kind === 'list'),
    )
    .map((variable) => ({ ...variable.given, value: settled(variable) }));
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
