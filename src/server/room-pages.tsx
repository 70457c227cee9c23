import { Hono } from 'hono';
import { AppPage, ScriptRoot } from '../views/layout.tsx';
import { PLACES } from '../views/places.ts';
import { ROOMS_PATH, roomPath } from '../views/rooms/codes.ts';
import { keepSecret, type Site } from './http/visitor.ts';
import { languageOf, renderPage } from './render.tsx';
import type { RoomDesk } from './rooms/desk.ts';

/** The cookie goes out with the page. Were it set by the first request, a double tap would make two people of one. */
export function roomPages(rooms: RoomDesk): Hono<Site> {
  return new Hono<Site>()
    .on('GET', [PLACES.tournament.path, ROOMS_PATH], (c) => {
      keepSecret(c);
      const title = PLACES.tournament.title[languageOf(c)];
      return renderPage(c, { title, place: 'tournament', entry: 'tournament' }, <AppPage place="tournament" />);
    })
    .get(roomPath(':code'), async (c) => {
      // Even with a wrong code, so that a browser's guesses count against it and not against its whole class.
      keepSecret(c);
      const { code, kind } = await rooms.read(c, (room) => room);
      if (code !== c.req.param('code')) return c.redirect(roomPath(code) + new URL(c.req.url).search);
      return renderPage(c, { title: `${PLACES[kind].title[languageOf(c)]} ${code}`, entry: 'rooms' }, <ScriptRoot />);
    });
}
