import type { VNode } from 'preact';
import { useLanguage } from './language.ts';
import { PageTitle } from './page-title.tsx';
import { SITE_NAME } from './places.ts';

export function Home(): VNode {
  const { say } = useLanguage();
  return (
    <PageTitle title={say(SITE_NAME)}>
      {say({ ru: 'Три игры и лаборатория шансов', en: 'Three games and a lab for their odds' })}
    </PageTitle>
  );
}
