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
import type { Place, Report } from '../report.ts';
import { Literals, partsOf } from './python-literals.ts';
import { piecesOf, type Syntax } from './python-source.ts';

/** A variable as it was assigned, with what the top level then adds to it. */
interface Variable {
  readonly given: Entry;
  readonly added: Entry[];
  /** It stands inside another literal, and is read there. */
  isPart: boolean;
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
      else {
        const variable = { given: entry(at, name, value), added: [], isPart: false };
        if (value.kind === 'code') this.skipChange(statement, target, literals);
        this.variables.push(variable);
        this.latest.set(variable.given.key, variable);
      }
    }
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

  private warnOfNested(statement: Syntax, literals: Literals): void {
    const cursor = statement.cursor();
    while (cursor.next() && cursor.from < statement.to) {
      if (cursor.name !== 'AssignStatement') continue;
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
    program.readBlock(piece.script, new Literals(piece, placeAt, (name) => program.lookUp(name)));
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
  return [{ root: dictionary(file, entries), isProgram: true, nestedAt: program.nestedAt }];
}
