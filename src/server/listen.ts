import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import { systemCode } from '../node/files.ts';

export interface Listening {
  readonly address: AddressInfo;
  /** Takes no more connections, answers the requests in flight, and hangs up. */
  drain(): Promise<void>;
}

// No request here is large, so one that trickles in is cut off early. An idle connection outlasts the minute for which
// proxies keep theirs, so that they do not send on one that is just being closed.
const TIMEOUTS = { headersTimeout: 20_000, requestTimeout: 30_000, keepAliveTimeout: 65_000 };

function listenFault(error: unknown, host: string, port: number): Localized {
  const code = systemCode(error);
  if (code === 'EADDRINUSE') {
    return {
      ru: `Порт ${port} уже занят: возможно, сайт уже запущен. Выберите другой флагом --port; --port 0 найдёт свободный.`,
      en: `Port ${port} is already in use: the site may be running already. Choose another with --port; --port 0 finds a free one.`,
    };
  }
  if (code === 'EACCES') {
    return {
      ru: `Нет прав занять порт ${port}. Выберите флагом --port другой, от 1024.`,
      en: `There is no permission to use port ${port}. Choose one from 1024 up with --port.`,
    };
  }
  return {
    ru: `--host: не удалось занять адрес "${excerpt(host)}" (${code}). Нужен адрес этого компьютера или 0.0.0.0.`,
    en: `--host: cannot listen on "${excerpt(host)}" (${code}). It must be an address of this computer, or 0.0.0.0.`,
  };
}

export async function listen(handle: RequestListener, host: string, port: number): Promise<Listening> {
  const inFlight = new Set<ServerResponse>();
  const server = createServer(TIMEOUTS, (request, response) => {
    inFlight.add(response);
    response.once('close', () => {
      inFlight.delete(response);
      hangUpIfDrained();
    });
    if (!server.listening) response.shouldKeepAlive = false;
    handle(request, response);
  });
  // `close` alone would wait on connections that a browser has opened in advance and never used.
  const hangUpIfDrained = (): void => {
    if (!server.listening && inFlight.size === 0) server.closeAllConnections();
  };

  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new TiltyardError('bad-settings', listenFault(error, host, port));
  });
  return {
    address: server.address() as AddressInfo,
    async drain() {
      for (const response of inFlight) response.shouldKeepAlive = false;
      const closed = once(server.close(), 'close');
      hangUpIfDrained();
      await closed;
    },
  };
}
