import { createColors } from 'picocolors';
import type { Language, Localized } from '../engine/language.ts';
import type { Line, Tone } from '../engine/narration.ts';
import { wrap } from './layout.ts';

export type Colours = ReturnType<typeof createColors>;

/** picocolors would colour a pipe whenever CI is set, so the choice is made here. */
function wantsColour(stream: NodeJS.WriteStream, allowed: boolean): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (!allowed || NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return stream.isTTY === true && TERM !== 'dumb';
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
  readonly isTerminal: boolean = process.stdout.isTTY === true;
  private readonly errorColours: Colours;
  private readonly tones: Record<Tone, (text: string) => string>;
  private pending = '';

  constructor(language: Language, colour: boolean) {
    this.language = language;
    this.colours = createColors(wantsColour(process.stdout, colour));
    this.errorColours = createColors(wantsColour(process.stderr, colour));
    this.tones = palette(this.colours);
  }

  /** How many columns a drawing may take. */
  get width(): number {
    return Math.max(40, Math.min(WIDEST, process.stdout.columns || WIDEST));
  }

  say(text: Localized): string {
    return text[this.language];
  }

  paint(tone: Tone, text: string): string {
    return this.tones[tone](text);
  }

  /** Prints lines as they are. A pipe gets them in large pieces, since a write for each line is slow. */
  print(...lines: string[]): void {
    for (const line of lines.length > 0 ? lines : ['']) this.pending += `${line}\n`;
    if (this.isTerminal || this.pending.length > FLUSH_AT) this.flush();
  }

  /** Prints prose. A terminal gets it wrapped; a pipe gets one line, which a script can match. */
  tell({ tone, text }: Line, indent = ''): void {
    const lines = this.isTerminal ? wrap(text, this.width - indent.length) : [text];
    this.print(...lines.map((line) => indent + this.paint(tone, line)));
  }

  warn(text: Localized): void {
    this.toStderr(this.say(text), this.errorColours.yellow);
  }

  error(text: Localized): void {
    this.toStderr(this.say(text), this.errorColours.red);
  }

  flush(): void {
    if (this.pending) process.stdout.write(this.pending);
    this.pending = '';
  }

  /** Waits while a slow reader catches up, so that a long battle does not pile up in memory. */
  async drained(): Promise<void> {
    if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.once('drain', resolve));
  }

  private toStderr(text: string, paint: (text: string) => string): void {
    this.flush();
    const lines = text.split('\n').flatMap((line) => (process.stderr.isTTY ? wrap(line, this.width) : [line]));
    process.stderr.write(lines.map((line) => `${paint(line)}\n`).join(''));
  }
}
