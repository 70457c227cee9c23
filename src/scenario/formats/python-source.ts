import { parser } from '@lezer/python';
import { LIMITS } from '../../engine/limits.ts';
import { type Data, FILE_LIMITS, type PlaceAt, pastLimit, scalar } from '../data.ts';
import { type Place, Unreadable } from '../report.ts';
import { ASSIGNMENT, LEAD_IN } from './detect.ts';

// Python text to syntax trees, whether it is a whole program or a few dicts pasted among prose.

type TreeNode = ReturnType<typeof parser.parse>['topNode'];

/** A parsed stretch of the file. Its nodes count from `offset`. */
interface Piece {
  readonly text: string;
  readonly offset: number;
  readonly isSound: boolean;
  readonly placeAt: PlaceAt;
}

/** A node of the tree, with its own text and its place in the file. */
export interface Syntax extends Place {
  readonly name: string;
  readonly text: string;
  readonly node: TreeNode;
  readonly piece: Piece;
}

function syntaxOf(node: TreeNode, piece: Piece): Syntax {
  const { source, line } = piece.placeAt(piece.offset + node.from);
  return { source, line, name: node.name, text: piece.text.slice(node.from, node.to), node, piece };
}

/** A node's children without comments, brackets and commas, or only those of one `kind`. */
export function partsOf(whole: Syntax | undefined, kind?: string): Syntax[] {
  const parts: Syntax[] = [];
  for (let child = whole?.node.firstChild; whole && child; child = child.nextSibling) {
    const isWanted = kind ? child.name === kind : child.name !== 'Comment' && !'()[]{},'.includes(child.name);
    if (isWanted) parts.push(syntaxOf(child, whole.piece));
  }
  return parts;
}

/** The assignments inside a statement, at any depth. */
export function* assignmentsIn({ node, piece }: Syntax): Generator<Syntax> {
  const cursor = node.cursor();
  while (cursor.next() && cursor.from < node.to) {
    if (cursor.name === 'AssignStatement') yield syntaxOf(cursor.node, piece);
  }
}

/** The first syntax error in a statement, with the text around it. */
export function errorIn({ node, piece: { text, offset, isSound, placeAt } }: Syntax): Data | undefined {
  if (isSound) return undefined;
  const cursor = node.cursor();
  while (cursor.next() && cursor.from <= node.to) {
    if (!cursor.type.isError) continue;
    const end = Math.min(cursor.from, text.trimEnd().length - 1);
    const [line = ''] = text.slice(text.lastIndexOf('\n', end - 1) + 1).split('\n', 1);
    return scalar(placeAt(offset + end), line, 'broken');
  }
  return undefined;
}

const strict = parser.configure({ strict: true });

/** Recovering from errors is a hundred times slower than parsing, so it gets a budget. */
const RECOVERY = { characters: 200, pieces: 200 };

const TOKENS =
  /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:[^"\\\n]|\\.){0,1000}"?|'(?:[^'\\\n]|\\.){0,1000}'?|#.*|[[\]{}(),]|[\w.А-я]+/g;

/** Counts brackets, commas and values, so that a file past a limit is refused before the slower parser sees it. */
function checkLimits(text: string, placeAt: PlaceAt): void {
  const open: { offset: number; commas: number }[] = [];
  let values = 0;
  for (const { 0: mark, index } of text.matchAll(TOKENS)) {
    const inner = open.at(-1);
    if ('[{('.includes(mark) && open.push({ offset: index, commas: 0 }) > FILE_LIMITS.depth)
      throw pastLimit(placeAt(index), 'depth');
    if (']})'.includes(mark)) open.pop();
    if (mark === ',' && inner && ++inner.commas > LIMITS.entries) throw pastLimit(placeAt(inner.offset), 'entries');
    const isKey = inner && /[:=]/.test(text.charAt(index + mark.length));
    if (!isKey && !/^[#,)\]}]/.test(mark) && ++values > FILE_LIMITS.values) throw pastLimit(placeAt(index), 'values');
  }
}

/** The tree of sound Python, or else the offset of its first error. */
function parseStrictly(text: string): TreeNode | number {
  try {
    return strict.parse(text).topNode;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return Number(/\d+/.exec(error.message)?.[0] ?? 0);
    throw error;
  }
}

/** The offsets of the lines that begin an outermost assignment or call. */
function statementStarts(text: string): number[] {
  const starts: { offset: number; indent: number }[] = [];
  let [inString, continues, parentheses] = [false, false, 0];
  for (const { 0: line, index } of text.matchAll(/^.*\S.*$/gm)) {
    const indent = line.length - line.trimStart().length;
    const leadIn = ASSIGNMENT.test(line.slice(indent)) ? 0 : (LEAD_IN.exec(line.slice(indent))?.[0].length ?? 0);
    const code = line.slice(indent + leadIn);
    const begins = ASSIGNMENT.test(code) || /^(def |class |if __name__|[\p{L}\d_]+(\.\w+\(|\[))/u.test(code);
    // Inside `dict(`, `hp=400` is one more argument.
    if (begins && !inString && !(continues && parentheses > 0)) {
      starts.push({ offset: index + indent + leadIn, indent });
      parentheses = 0;
    }
    parentheses += code.split('(').length - code.split(')').length;
    if ((line.match(/"""|'''/g)?.length ?? 0) % 2 === 1) inString = !inString;
    continues = /[,(]$/.test(code.replace(/#.*/, '').trimEnd());
  }
  // A pasted block may be indented as a whole, or only after its first line.
  const isFlat = !/^\s{0,40}(def|class|if|while|for) /m.test(text);
  const margin = starts.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  return starts.filter(({ indent }) => isFlat || indent === margin).map(({ offset }) => offset);
}

/** The parser does not know `800.` for a number. A space takes the dot's place, so that every offset stays. */
function withoutBareDots(text: string): string {
  return /\d\.(?!\d)/.test(text)
    ? text.replace(TOKENS, (token) => token.replace(/^(\d[\d_]*)\.(e\d+)?$/, '$1$2 '))
    : text;
}

/** The program as one tree, or a tree for each statement where it has errors. */
export function scriptsOf(given: string, placeAt: PlaceAt): Syntax[] {
  checkLimits(given, placeAt);
  const text = withoutBareDots(given);
  const whole = parseStrictly(text);
  if (typeof whole !== 'number') return [syntaxOf(whole, { text, offset: 0, isSound: true, placeAt })];
  // Prose would swallow the statement after it, so each statement is parsed afresh from its own start.
  const starts = statementStarts(text);
  if (starts.length === 0) starts.push(Math.max(0, text.search(/[[{]/)));
  if (starts.length > LIMITS.entries) throw pastLimit(placeAt(whole), 'entries');
  let broken = 0;
  return starts.map((offset, index) => {
    const piece = text.slice(offset, starts[index + 1]);
    const script = parseStrictly(piece);
    if (typeof script !== 'number') return syntaxOf(script, { text: piece, offset, isSound: true, placeAt });
    if (++broken > RECOVERY.pieces) {
      throw new Unreadable(placeAt(whole), {
        ru: 'в программе слишком много ошибок, первая здесь. Оставьте в файле только словари и списки.',
        en: 'the program has too many syntax errors, the first of them here. Leave only its dicts and lists in the file.',
      });
    }
    const recovered = parser.parse(piece.slice(0, script + RECOVERY.characters)).topNode;
    return syntaxOf(recovered, { text: piece, offset, isSound: false, placeAt });
  });
}
