import { createInterface, type Interface } from 'node:readline';
import { isClosed } from '../output.ts';
import type { Screen } from '../screen.ts';

function russianLetters(text: string): number {
  return text.match(/[А-я]/g)?.length ?? 0;
}

/** One line of a pipe. Russian Windows may send it in the code page of its files, 1251, or of its console, 866. */
export function decodeLine(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const inFiles = new TextDecoder('windows-1251').decode(bytes);
    const inConsole = new TextDecoder('ibm866').decode(bytes);
    return russianLetters(inConsole) > russianLetters(inFiles) ? inConsole : inFiles;
  }
}

const CTRL_C = 0x03;
/** Once nobody reads the game, a script's answers are still played for the record, but an endless one must end. */
const MOST_UNSEEN_ANSWERS = 10_000;

/** Standard input during a game: answers line by line, single keys, and Ctrl-C. Nothing is read until asked for. */
export class Input {
  interrupted = false;
  private readonly screen: Screen;
  private readonly onInterrupt = (): void => this.interrupt();
  private reader: Interface | undefined;
  private queue: string[] = [];
  private taken = 0;
  private unseen = 0;
  private ended = false;
  private wake: (() => void) | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(screen: Screen) {
    this.screen = screen;
    process.on('SIGINT', this.onInterrupt);
  }

  /** Whether a person is typing, and sees the screen. */
  get isInteractive(): boolean {
    return this.screen.isTerminal && process.stdin.isTTY === true;
  }

  get hasLineReady(): boolean {
    return this.taken < this.queue.length;
  }

  /** The next answer, or null at the end of input or after Ctrl-C. Without a prompt nothing is shown. */
  async line(prompt: string | undefined): Promise<string | null> {
    if (isClosed(this.screen.stream) && (process.stdin.isTTY || ++this.unseen > MOST_UNSEEN_ANSWERS)) return null;
    const typedAhead = this.hasLineReady;
    if (prompt && !this.isInteractive) this.screen.print(prompt);
    if (!typedAhead) await this.waitForLine(prompt);
    const line = this.interrupted ? undefined : this.queue[this.taken];
    if (line !== undefined) this.taken += 1;
    if (this.isInteractive && line === undefined) this.screen.print();
    else if (this.isInteractive && typedAhead) this.screen.print(`${prompt} ${line}`);
    return line ?? null;
  }

  /** Calls back at any key but Ctrl-C, until the next question or the end of the game. */
  watchKeys(onKey: () => void): void {
    if (!this.isInteractive || this.stopWatching) return;
    this.closeReader();
    const listener = (keys: Buffer | string): void => (Buffer.from(keys).includes(CTRL_C) ? this.interrupt() : onKey());
    process.stdin.setRawMode(true).on('data', listener).resume();
    this.stopWatching = () => {
      process.stdin.off('data', listener).setRawMode(false).pause();
      this.stopWatching = undefined;
    };
  }

  /** Gives the terminal back as it was. */
  close(): void {
    process.off('SIGINT', this.onInterrupt);
    this.stopWatching?.();
    const wasReading = this.reader !== undefined;
    this.closeReader();
    // A pipe that stays open would keep the process alive after the game.
    if (wasReading && !process.stdin.isTTY) process.stdin.destroy();
  }

  private async waitForLine(prompt: string | undefined): Promise<void> {
    this.queue = [];
    this.taken = 0;
    this.screen.flush();
    if (this.ended || this.interrupted || process.stdin.readableEnded) return;
    this.stopWatching?.();
    this.reader ??= this.openReader();
    if (this.isInteractive) {
      this.reader.setPrompt(`${prompt} `);
      this.reader.prompt(true);
    } else this.reader.resume();
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    // Keys typed ahead wait for the next prompt, instead of being echoed into the middle of the story.
    // An endless pipe waits too, instead of filling the memory.
    this.reader?.pause();
  }

  private openReader(): Interface {
    const terminal = this.isInteractive;
    if (!terminal) process.stdin.setEncoding('latin1');
    const output = terminal ? this.screen.stream : undefined;
    return createInterface({ input: process.stdin, output, terminal, crlfDelay: Infinity })
      .on('SIGINT', this.onInterrupt)
      .on('line', (line) => {
        this.queue.push(terminal ? line : decodeLine(Buffer.from(line, 'latin1')));
        this.wake?.();
      })
      .on('close', () => {
        this.ended = this.reader !== undefined;
        this.wake?.();
      });
  }

  private closeReader(): void {
    const reader = this.reader;
    this.reader = undefined;
    reader?.close();
  }

  private interrupt(): void {
    this.interrupted = true;
    this.wake?.();
  }
}
