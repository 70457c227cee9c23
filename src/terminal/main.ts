import { CommanderError } from 'commander';
import { fold, isLanguage, type Language } from '../engine/language.ts';
import { fileError } from '../node/files.ts';
import { BAD_INPUT, reportFault } from './exit.ts';
import { warnOfSwallowedFlags } from './invocation.ts';
import { watchOutput } from './output.ts';
import { rememberedLanguage } from './preferences.ts';
import { createProgram } from './program.ts';
import { Screen } from './screen.ts';

/** Settled before the arguments are parsed, so that complaints about them come in the right language. */
function chooseLanguage(args: readonly string[]): Language {
  const flagged = args.flatMap(
    (arg, index) => (arg === '--lang' ? args[index + 1] : /^--lang=(.*)/.exec(arg)?.[1]) ?? [],
  );
  const asked = [flagged.at(-1), process.env.TILTYARD_LANG].map((value) => fold(value ?? '').slice(0, 2));
  return asked.find(isLanguage) ?? rememberedLanguage() ?? 'ru';
}

async function run(screen: Screen, args: readonly string[]): Promise<void> {
  const program = createProgram(screen);
  warnOfSwallowedFlags(program, screen);
  const { operands, unknown } = program.parseOptions([...args]);
  if (operands.length > 0 || unknown.length > 0) await program.parseAsync(args, { from: 'user' });
  else if (process.stdin.isTTY && screen.isTerminal) await (await import('./menu/menu.ts')).showMenu(screen);
  else program.outputHelp();
}

async function main(args: readonly string[]): Promise<void> {
  // The menu's library reads this variable, not our flag.
  if (args.includes('--no-color')) process.env.NO_COLOR = '1';
  const screen = new Screen(chooseLanguage(args));
  watchOutput((error) => {
    process.exitCode = BAD_INPUT;
    reportFault(screen, fileError('write', 'stdout', error));
  });
  try {
    await run(screen, args);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    reportFault(screen, error);
    process.exitCode = BAD_INPUT;
  } finally {
    screen.flush();
  }
}

// Not awaited: the bundle is CommonJS, which cannot wait at its top level.
void main(process.argv.slice(2));
