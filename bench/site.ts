import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from './measure.ts';

export interface Server {
  readonly url: string;
  /** Resolves to its peak resident size, in megabytes. */
  stop(): Promise<number>;
}

const TELL_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

/** The real `serve` on loopback, with this SQLite file. */
export async function startServer(file: string, ...flags: string[]): Promise<Server> {
  const args = ['--import', TELL_PEAK, COMMAND, 'serve', '--port', '0', '--database', file, ...flags];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  let printed = '';
  server.stdout.on('data', (text) => {
    printed += text;
  });
  const closed = once(server, 'close');
  await Promise.race([once(server.stdout, 'data'), closed]);
  return {
    url: /http:\S+/.exec(printed)?.[0] ?? '',
    async stop() {
      server.kill();
      await closed;
      return Number(printed.trimEnd().split('\n').at(-1)) / 1024;
    },
  };
}
