import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a server and its PostgreSQL, to fail as a network does. */
export async function tunnelTo(location: string) {
  const { hostname, port } = new URL(location);
  const sockets = new Set<Socket>();
  let state: 'open' | 'down' | 'hung' = 'open';
  let hang: { text: string; begun(): void } | undefined;

  const relay = (from: Socket, to: Socket) => {
    sockets.add(from);
    from.on('error', () => undefined);
    from.on('close', () => state === 'hung' || to.destroy());
    from.on('data', (data) => {
      if (state === 'open') to.write(data);
      if (!hang || !data.includes(hang.text)) return;
      hang.begun();
      [state, hang] = ['hung', undefined];
    });
  };
  const server = createServer({ noDelay: true }, (client) => {
    if (state === 'down') return void client.destroy();
    const database = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    relay(client, database);
    relay(database, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    state = 'down';
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    location: Object.assign(new URL(location), { host: `127.0.0.1:${server.address().port}` }).href,
    cut,
    /** Once this text has passed, nothing more does, and neither end is told. */
    hangAfter: (text: string) =>
      new Promise<void>((begun) => {
        hang = { text, begun };
      }),
    mend() {
      state = 'open';
    },
  };
}
