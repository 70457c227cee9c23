import { Hono } from 'hono';
import { Home } from '../views/home.tsx';
import { AppPage } from '../views/layout.tsx';
import { GAME_IDS, PLACES } from '../views/places.ts';
import { assetRoutes } from './assets.ts';
import { languageOf, renderPage } from './render.tsx';

/** The pages that need no database, and the built files. */
export function pageRoutes(): Hono {
  const routes = new Hono().route('/', assetRoutes());
  routes.get('/', (c) => renderPage(c, { entry: 'home' }, <Home />));
  for (const place of [...GAME_IDS.filter((id) => id !== 'tournament'), 'lab'] as const) {
    routes.get(PLACES[place].path, (c) => {
      const title = PLACES[place].title[languageOf(c)];
      return renderPage(c, { title, place, entry: place }, <AppPage place={place} />);
    });
  }
  return routes;
}
