import { once } from 'node:events';
import { createColors } from 'picocolors';
import type { Language, Localized } from '../engine/language.ts';
import type { Tone } from '../engine/narration.ts';
import { type Column, table, widthOf, wrap } from './layout.ts';
import { isClosed, write } from './output.ts';

export type Colours = ReturnType<typeof createColors>;

export function takesEscapeCodes(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

/** picocolors would colour a pipe whenever CI is set, so the choice is made here. */
function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return takesEscapeCodes(stream);
}

function palette({ bold, dim, italic, ...hue }: Colours): Record<Tone, (text: string) => string> {
  return {
    heading: bold,
    plain: (text) => text,
    strike: hue.yellow,
    wound: hue.red,
    fire: hue.magenta,
    miss: dim,
    guard: hue.cyan,
    heal: hue.green,
    water: hue.blueBright,
    warning: (text) => bold(hue.yellow(text)),
    fall: (text) => bold(hue.red(text)),
    victory: (text) => bold(hue.green(text)),
    quip: (text) => dim(italic(text)),
  };
}

const WIDEST = 80;
const FLUSH_AT = 1 << 16;

/** The command's output: its language, its colours and its width. */
export class Screen {
  language: Language;
  readonly colours: Colours;
  readonly isTerminal: boolean;
  readonly stream: NodeJS.WriteStream;
  private readonly errorColours: Colours;
  private readonly tones: Record<Tone, (text: string) => string>;
  private pending = '';
  private afterGap = false;

  constructor(language: Language, stream: NodeJS.WriteStream = process.stdout) {
    this.language = language;
    this.stream = stream;
    this.isTerminal = stream.isTTY === true;
    this.colours = createColors(wantsColour(stream));
    this.errorColours = createColors(wantsColour(process.stderr));
    this.tones = palette(this.colours);
  }

  /** How many columns a drawing may take. */
  get width(): number {
    return Math.max(40, Math.min(WIDEST, this.stream.columns || WIDEST));
  }

  /** Whether this many lines can be seen at once. A pipe holds any number. */
  fits(lines: number): boolean {
    return lines <= (this.stream.rows || Infinity);
  }

  say(text: Localized | string): string {
    return typeof text === 'string' ? text : text[this.language];
  }

  paint(tone: Tone, text: string): string {
    return this.tones[tone](text);
  }

  /** Prints lines as they are. A pipe gets them in large pieces, since a write for each line is slow. */
  print(...lines: string[]): void {
    for (const line of lines.length > 0 ? lines : ['']) this.pending += `${line}\n`;
    this.afterGap = !lines.at(-1);
    if (this.isTerminal || this.pending.length > FLUSH_AT) this.flush();
  }

  /** Prints a list of any length; spread into `print`, a long one would overflow the stack. */
  printAll(lines: readonly string[]): void {
    if (lines.length > 0) this.print(lines.join('\n'));
  }

  /** Prints prose, wrapped to the width. */
  paragraph(tone: Tone, text: Localized | string, indent = ''): void {
    this.print(...wrap(this.say(text), this.width - indent.length).map((line) => indent + this.paint(tone, line)));
  }

  /** Prints a message. A terminal gets it wrapped; a pipe gets one line, which a script can match. */
  tell(tone: Tone, text: Localized | string, indent = ''): void {
    if (this.isTerminal || tone === 'quip') this.paragraph(tone, text, indent);
    else this.print(indent + this.paint(tone, this.say(text)));
  }

  /** The lines of a table as wide as the screen, with a dim header. */
  table(columns: readonly Column[], rows: readonly (readonly string[])[]): string[] {
    const titled = columns.map((column) => ({ ...column, title: this.say(column.title ?? '') }));
    return table(titled, rows, this.width).map((line, index) => (index === 0 ? this.colours.dim(line) : line));
  }

  /** A separator with a title: ── Round 1 ─────── */
  rule(title: string, stroke = '─'): void {
    const rest = stroke.repeat(Math.max(2, this.width - widthOf(title) - 4));
    if (!this.afterGap) this.print();
    this.print(`${this.colours.dim(stroke.repeat(2))} ${this.colours.bold(title)} ${this.colours.dim(rest)}`);
  }

  /** The same screen on stderr, for talk with the user while stdout carries JSON. */
  aside(): Screen {
    return new Screen(this.language, process.stderr);
  }

  warn(text: Localized): void {
    this.toStderr(this.say(text), this.errorColours.yellow);
  }

  error(text: Localized): void {
    this.toStderr(this.say(text), this.errorColours.red);
  }

  flush(): void {
    const text = this.pending;
    this.pending = '';
    if (text) write(this.stream, text);
  }

  /** Waits while a slow reader catches up, so that a long battle does not pile up in memory. */
  async drained(): Promise<void> {
    // A reader who leaves ends the wait too, with an error that `watchOutput` deals with.
    if (this.stream.writableNeedDrain && !isClosed(this.stream))
      await once(this.stream, 'drain').catch(() => undefined);
  }

  private toStderr(text: string, paint: (text: string) => string): void {
    this.flush();
    const lines = text.split('\n').flatMap((line) => (process.stderr.isTTY ? wrap(line, this.width) : [line]));
    write(process.stderr, lines.map((line) => `${paint(line)}\n`).join(''));
  }
}
