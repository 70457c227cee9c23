import type { Command } from 'commander';
import { cleanText } from '../engine/names.ts';
import type { Screen } from './screen.ts';

const { npm_command: npmCommand, npm_lifecycle_event: script, npm_package_name: npmPackage } = process.env;
const inClone = script === 'start' && npmPackage === 'tiltyard';

/** What this user types to run the command. In a clone there is no `tiltyard` on the path. */
export const INVOCATION = inClone ? 'npm start --' : npmCommand === 'exec' ? 'npx tiltyard' : 'tiltyard';

/** A command to copy into a shell. */
export function commandLine(args: readonly string[]): string {
  const quoted = args.map((arg) => (/[\s&;|<>()'#*?]/.test(arg) ? `"${cleanText(arg)}"` : cleanText(arg)));
  return [INVOCATION, ...quoted].join(' ');
}

/** These are npm's own settings too, and may come from an .npmrc. */
const NPM_SETTINGS = ['--save', '--json', '--no-color', '--version'];

function wasSwallowed(flag: string): boolean {
  // npm reads --lang as -l -a -n -g, and its -l is --long.
  const name = flag === '--lang' ? 'long' : flag.slice(2);
  return !NPM_SETTINGS.includes(flag) && process.env[`npm_config_${name}`] !== undefined;
}

/** Without `--`, npm keeps a flag for itself and leaves only a variable behind. */
export function warnOfSwallowedFlags(program: Command, screen: Screen): void {
  if (!inClone) return;
  const flag = [program, ...program.commands]
    .flatMap(({ options }) => options.flatMap(({ long }) => long ?? []))
    .find(wasSwallowed);
  if (!flag) return;
  const en = `npm kept the flag ${flag} for itself. Put two hyphens before the arguments: ${INVOCATION} …`;
  const ru = `Флаг ${flag} забрал себе npm. Поставьте перед аргументами два дефиса: ${INVOCATION} …`;
  screen.warn({ ru: flag === '--lang' ? en : ru, en });
}
