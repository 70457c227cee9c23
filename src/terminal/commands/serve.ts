import type { Command } from 'commander';
import { wholeField } from '../../engine/fields.ts';
import { wholeOption } from '../options.ts';
import type { Screen } from '../screen.ts';

const PORT_FIELD = wholeField({ ru: 'порт', en: 'port' }, 0, 65_535);

export function addServeCommands(program: Command, screen: Screen): void {
  program
    .command('serve')
    .description(screen.say({ ru: 'запустить сайт', en: 'start the web site' }))
    .addOption(wholeOption('--port', PORT_FIELD, screen.say({ ru: 'порт (3000)', en: 'the port (3000)' })))
    .action(async ({ port = 3000 }: { port?: number }) => {
      const { serve } = await import('@hono/node-server');
      const { createApp } = await import('../../server/app.ts');
      serve({ fetch: createApp().fetch, hostname: '127.0.0.1', port }, (address) => {
        screen.print(`http://127.0.0.1:${address.port}`);
        screen.flush();
      });
    });
}
