import type { VNode } from 'preact';
import { useLanguage } from './language.ts';
import { PageTitle } from './page-title.tsx';
import { PLACES } from './places.ts';

/** What the server sends for a page that its script draws. */
export function AppPage({ title }: { title: string }): VNode {
  const { say } = useLanguage();
  return (
    <>
      <PageTitle title={title} />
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
