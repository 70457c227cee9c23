import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { isLanguage, type Language } from '../engine/language.ts';
import { LanguageContext } from '../views/language.ts';
import { Layout } from '../views/layout.tsx';
import type { PlaceId } from '../views/places.ts';
import { pageAssets } from './assets.ts';

const YEAR = 365 * 24 * 60 * 60;

export interface Page {
  /** The home page has none. */
  readonly title?: string;
  /** The menu marks this place, or the one whose branch it is. */
  readonly place?: PlaceId;
  /** The folder under src/web whose entry.tsx, entry.ts or entry.css the page loads. */
  readonly entry?: string;
  readonly status?: ContentfulStatusCode;
  /** Where the language switch leads, if this request's address cannot be fetched again. */
  readonly path?: string;
}

/** Russian, unless the address or an earlier choice says otherwise. */
export function languageOf(c: Context): Language {
  return [c.req.query('lang'), getCookie(c, 'lang')].find(isLanguage) ?? 'ru';
}

/** Answers with a whole document around `content`, and remembers a language that the address asks for. */
export function renderPage(c: Context, page: Page, content: VNode): Response {
  const language = languageOf(c);
  if (c.req.query('lang') === language) setCookie(c, 'lang', language, { maxAge: YEAR, sameSite: 'Lax' });
  const query = new URLSearchParams({ ...c.req.query(), lang: language === 'ru' ? 'en' : 'ru' });
  const html = renderToString(
    <LanguageContext.Provider value={language}>
      <Layout
        title={page.title}
        place={page.place}
        assets={pageAssets(page.entry)}
        translation={`${page.path ?? ''}?${query}`}
      >
        {content}
      </Layout>
    </LanguageContext.Provider>,
  );
  c.header('Vary', 'Cookie', { append: true });
  return c.html(`<!doctype html>${html}`, page.status ?? 200);
}
