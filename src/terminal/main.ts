#!/usr/bin/env node
import { CommanderError } from 'commander';
import { TiltyardError } from '../engine/errors.ts';
import { fold, isLanguage, type Language } from '../engine/language.ts';
import { systemCode } from '../node/files.ts';
import { rememberedLanguage } from './preferences.ts';
import { createProgram } from './program.ts';
import { Screen } from './screen.ts';
import { usageError } from './usage.ts';

/** Settled before the arguments are parsed, so that complaints about them come in the right language. */
function chooseLanguage(args: readonly string[]): Language {
  const flagged = args.flatMap(
    (arg, index) => (arg === '--lang' ? args[index + 1] : /^--lang=(.*)/.exec(arg)?.[1]) ?? [],
  );
  const asked = [flagged.at(-1), process.env.TILTYARD_LANG].map((value) => fold(value ?? '').slice(0, 2));
  return asked.find(isLanguage) ?? rememberedLanguage() ?? 'ru';
}

async function main(args: readonly string[]): Promise<void> {
  const screen = new Screen(chooseLanguage(args), !args.includes('--no-color'));
  try {
    await createProgram(screen).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const fault = error instanceof CommanderError ? usageError(error) : error;
    if (!(fault instanceof TiltyardError)) throw error;
    screen.error(fault.text);
    process.exitCode = 2;
  } finally {
    screen.flush();
  }
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    // The reader has seen enough, as `| head` does.
    if (systemCode(error) === 'EPIPE') process.exit(0);
    throw error;
  });
}

await main(process.argv.slice(2));
