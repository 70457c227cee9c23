import { createInterface } from 'node:readline';
import { INTERRUPTED } from './exit.ts';
import type { Screen } from './screen.ts';

/** `-` on a terminal. readline takes Ctrl-D as a key, so the input stays open for the game that follows. */
export async function readTypedScenario(screen: Screen): Promise<string> {
  screen.warn({
    ru: 'Введите имена по одному в строке или вставьте сценарий. В конце нажмите Ctrl-D на пустой строке.',
    en: 'Type names, one a line, or paste a scenario. To finish, press Ctrl-D on an empty line.',
  });
  const reader = createInterface({ input: process.stdin, output: process.stderr, prompt: '', terminal: true });
  reader.on('SIGINT', () => {
    reader.close();
    process.exit(INTERRUPTED);
  });
  let text = '';
  for await (const line of reader) text += `${line}\n`;
  return text;
}
