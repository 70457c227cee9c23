import type { Context, ErrorHandler } from 'hono';
import type { Localized } from '../engine/language.ts';
import { cleanText, excerpt } from '../engine/names.ts';
import { Trouble, troubleTitle } from '../views/ladder/trouble.tsx';
import type { Site } from './http/visitor.ts';
import { Refusal } from './refusal.ts';
import { languageOf, renderPage } from './render.tsx';
import { DatabaseAway } from './storage/tables.ts';

/** Tells the operator. It is never given a header, a query or a body, so no secret can reach a log. */
export type Report = (text: Localized) => void;

const RETRY_SECONDS = 5;
const QUIET_MS = 60_000;

export function refuse(c: Context, { code, status, text }: Refusal): Response {
  const language = languageOf(c);
  if (c.req.path.startsWith('/api/')) return c.json({ error: { code, message: text[language] } }, status);
  const path = c.req.method === 'GET' ? undefined : '/';
  const page = { title: troubleTitle(status)[language], entry: 'ladder', status, path };
  return renderPage(c, page, <Trouble status={status} text={text} />);
}

export function handleFailure(report: Report): ErrorHandler<Site> {
  let outageReportedAt = -Infinity;

  const unavailable = (c: Context, error: DatabaseAway): Refusal => {
    if (performance.now() - outageReportedAt > QUIET_MS) {
      outageReportedAt = performance.now();
      const cause = cleanText(error.message);
      report({ ru: `База данных недоступна: ${cause}`, en: `The database is unavailable: ${cause}` });
    }
    c.header('Retry-After', String(RETRY_SECONDS));
    return new Refusal('unavailable', {
      ru: 'База данных сейчас не отвечает. Попробуйте чуть позже.',
      en: 'The database does not answer just now. Try again in a moment.',
    });
  };

  const internal = (c: Context<Site>, error: Error): Refusal => {
    const where = `${c.req.method} ${excerpt(c.req.path)}\n${error.stack}`;
    // A client that hangs up in the middle of its request is no news.
    if (!c.env.incoming.errored) report({ ru: `Сбой в запросе ${where}`, en: `A fault in ${where}` });
    return new Refusal('internal', { ru: 'На сервере что-то сломалось.', en: 'Something broke on the server.' });
  };

  return (error, c) => {
    if (error instanceof Refusal) return refuse(c, error);
    return refuse(c, error instanceof DatabaseAway ? unavailable(c, error) : internal(c, error));
  };
}
