import type { Command } from 'commander';
import { cleanText } from '../engine/names.ts';
import type { Screen } from './screen.ts';

const { env, platform } = process;
const inClone = env.npm_lifecycle_event === 'start' && env.npm_package_name === 'tiltyard';
const onWindows = platform === 'win32';

// Given a bare name, PowerShell runs npm.ps1, which loses a bare `--` and which Windows forbids by default.
const SUFFIX = onWindows ? '.cmd' : '';
const HYPHENS = !onWindows && env.PSModulePath !== undefined ? "'--'" : '--';

/** What this user types to run the command. In a clone there is no `tiltyard` on the path. */
export const INVOCATION: string = inClone
  ? `npm${SUFFIX} start ${HYPHENS}`
  : env.npm_command === 'exec'
    ? `npx${SUFFIX} tiltyard`
    : `tiltyard${SUFFIX}`;

function quoted(arg: string): string {
  const bare = onWindows ? arg.replaceAll('\\', '/') : arg;
  if (/^[\p{L}\p{N}_+=.:/%-]+$/u.test(bare)) return arg;
  // Double quotes are the only ones that cmd knows, but sh and PowerShell still obey some signs inside them.
  if (!(onWindows ? /[$`"]/ : /[$`"!\\]/).test(arg)) return `"${arg}"`;
  return `'${arg.replaceAll("'", env.PSModulePath === undefined ? "'\\''" : "''")}'`;
}

/** Arguments to copy into a shell. */
export function argumentLine(args: readonly string[]): string {
  return args.map((arg) => quoted(cleanText(arg))).join(' ');
}

/** A command to copy into a shell. */
export function commandLine(args: readonly string[]): string {
  return `${INVOCATION} ${argumentLine(args)}`.trimEnd();
}

/** These are npm's own settings too, and may come from an .npmrc. */
const NPM_SETTINGS = ['--save', '--json', '--no-color', '--version'];

function wasSwallowed(flag: string): boolean {
  // npm reads --lang as -l -a -n -g, and its -l is --long.
  const name = flag === '--lang' ? 'long' : flag.slice(2);
  return !NPM_SETTINGS.includes(flag) && env[`npm_config_${name}`] !== undefined;
}

/** Without `--`, npm keeps a flag for itself and leaves only a variable behind. */
export function warnOfSwallowedFlags(program: Command, screen: Screen): void {
  if (!inClone) return;
  const flag = [program, ...program.commands]
    .flatMap(({ options }) => options.flatMap(({ long }) => long ?? []))
    .find(wasSwallowed);
  if (!flag) return;
  const en = `npm kept the flag ${flag} for itself. Begin the command exactly like this: ${INVOCATION} …`;
  const ru = `Флаг ${flag} забрал себе npm. Начните команду в точности так: ${INVOCATION} …`;
  screen.warn({ ru: flag === '--lang' ? en : ru, en });
}
