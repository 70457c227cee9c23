import type { ComponentChildren, VNode } from 'preact';
import { TAGLINE } from '../play/groups.ts';
import { useLanguage } from './language.ts';
import { BranchLinks, SiteMenu } from './navigation.tsx';
import { PageTitle } from './parts.tsx';
import { branchesOf, PLACES, type PlaceId, SITE_NAME } from './places.ts';

/** The addresses of the built files that a page loads. */
export interface PageAssets {
  readonly styles: readonly string[];
  readonly scripts: readonly string[];
  readonly preloads: readonly string[];
}

interface LayoutProps {
  readonly title: string | undefined;
  readonly place: PlaceId | undefined;
  readonly assets: PageAssets;
  /** This page in the other language. */
  readonly translation: string;
  readonly children: ComponentChildren;
}

function Masthead({ place, translation }: Pick<LayoutProps, 'place' | 'translation'>): VNode {
  const { language, say } = useLanguage();
  const other = language === 'ru' ? 'en' : 'ru';
  return (
    <header class="masthead">
      <a class="skip" href="#main">
        {say({ ru: 'К содержанию', en: 'Skip to content' })}
      </a>
      <div class="masthead-row">
        <a class="wordmark" href="/">
          {say(SITE_NAME)}
        </a>
        <SiteMenu place={place} />
        <a class="translation" href={translation} lang={other} hreflang={other}>
          {say({ ru: 'In English', en: 'По-русски' })}
        </a>
      </div>
    </header>
  );
}

function Colophon(): VNode {
  const { say } = useLanguage();
  return (
    <footer class="colophon">
      <p>
        {say({ ru: 'Значки: Lorc, Delapouite и другие авторы ', en: 'Icons by Lorc, Delapouite and others at ' })}
        <a href="https://game-icons.net">game-icons.net</a>,{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.{' '}
        {say({ ru: 'Шрифты: Ruslan Display и Alegreya, ', en: 'Set in Ruslan Display and Alegreya, ' })}
        <a href="/font-licences.txt">SIL OFL 1.1</a>.
      </p>
    </footer>
  );
}

export function Layout({ title, place, assets, translation, children }: LayoutProps): VNode {
  const { language, say } = useLanguage();
  return (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="description" content={say(TAGLINE)} />
        <meta name="theme-color" content="#123c3a" />
        <title>{title ? `${title} · ${say(SITE_NAME)}` : say(SITE_NAME)}</title>
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        {assets.styles.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        {assets.preloads.map((href) => (
          <link key={href} rel="modulepreload" href={href} />
        ))}
        {assets.scripts.map((src) => (
          <script key={src} type="module" src={src} />
        ))}
      </head>
      <body>
        <Masthead place={place} translation={translation} />
        <main id="main" tabIndex={-1}>
          {children}
        </main>
        <Colophon />
      </body>
    </html>
  );
}

/** What the server sends for a page that its script draws. */
export function AppPage({ place }: { place: PlaceId }): VNode {
  const { say } = useLanguage();
  return (
    <>
      <PageTitle title={say(PLACES[place].title)} />
      {branchesOf(place).length > 0 && (
        <p class="modes">
          <BranchLinks of={place} />
        </p>
      )}
      <ScriptRoot />
    </>
  );
}

export function ScriptRoot(): VNode {
  const { say } = useLanguage();
  return (
    <>
      <noscript>
        <p class="notice">
          {say({
            ru: 'Этой странице нужен JavaScript. Без него можно посмотреть ',
            en: 'This page needs JavaScript. Without it you can still read a ',
          })}
          <a href={PLACES.random.path}>{say(PLACES.random.title).toLowerCase()}</a>.
        </p>
      </noscript>
      <div id="app" />
    </>
  );
}
