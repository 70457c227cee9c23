import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import type { Localized } from '../engine/language.ts';
import { oneOf } from '../engine/schema.ts';
import { CLASS_IDS } from '../games/arena/classes.ts';
import { BattlePage, battleTitle } from '../views/ladder/battle.tsx';
import { buildFrom, typedIn } from '../views/ladder/build-sheet.tsx';
import { FighterPage } from '../views/ladder/fighter.tsx';
import { NewFighter } from '../views/ladder/new-fighter.tsx';
import { keyIn, PATHS } from '../views/ladder/paths.ts';
import { RECOVERY_TITLE, Recovery } from '../views/ladder/recovery.tsx';
import { historyQuery, ladderQuery } from '../views/ladder/schemas.ts';
import { Standings } from '../views/ladder/standings.tsx';
import { PLACES } from '../views/places.ts';
import { checkInput, formIn, idIn } from './http/input.ts';
import { keepSecret, renewSecret, requireSecret, type Site } from './http/visitor.ts';
import { challenge, enlist, type Fought, fightOnce, recover, retire } from './ladder/actions.ts';
import { randomBattle, storedRandomBattle } from './ladder/bout.ts';
import { historyOf, ladderPage, profileOf, requireBattle, stableOf } from './ladder/lookups.ts';
import { Refusal } from './refusal.ts';
import { languageOf, type Page, renderPage } from './render.tsx';
import type { Queries } from './storage/tables.ts';

function show(c: Context, title: Localized | string, page: Page, content: VNode): Response {
  const text = typeof title === 'string' ? title : title[languageOf(c)];
  return renderPage(c, { ...page, title: text, entry: 'ladder' }, content);
}

/** A refusal that a form shows beside what was typed. Any other error goes on to the error page. */
function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Sends a form's sender to its battle. Posted twice, as by a double click, the same form leads to the same battle. */
async function toBattle(
  c: Context<Site>,
  queries: Queries,
  fight: (queries: Queries) => Promise<Fought>,
): Promise<Response> {
  const form = await formIn(c);
  const id = form.ticket
    ? await fightOnce(queries, JSON.stringify([c.var.visitor.secret, c.req.path, form]), fight)
    : (await fight(queries)).battle.id;
  return c.redirect(PATHS.battle(id), 303);
}

function battleRoutes(queries: Queries): Hono<Site> {
  return new Hono<Site>()
    .get(PLACES.random.path, async (c) => {
      const id = c.req.method === 'HEAD' ? await storedRandomBattle(queries) : await randomBattle(queries);
      const lang = c.req.query('lang') === languageOf(c) ? `?lang=${languageOf(c)}` : '';
      return id === undefined ? c.html('') : c.redirect(PATHS.battle(id) + lang);
    })
    .get('/battles/:id', async (c) => {
      const { secret, origin } = c.var.visitor;
      const battle = await requireBattle(queries, idIn(c));
      const content = <BattlePage battle={battle} stable={await stableOf(queries, secret)} origin={origin} />;
      return show(c, battleTitle(battle), { place: battle.participants.length > 0 ? 'fighter' : 'random' }, content);
    })
    .get('/battles/:id/record', async (c) => {
      const { id, record } = await requireBattle(queries, idIn(c));
      return c.json(record, 200, { 'Content-Disposition': `attachment; filename="battle-${id}.json"` });
    });
}

function enlistRoutes(queries: Queries): Hono<Site> {
  const { path, title } = PLACES.fighter;
  return new Hono<Site>()
    .get(path, async (c) => {
      // The cookie goes out with the form. Were it set by the post, a double click would lose it, and the fighter too.
      const stable = await stableOf(queries, keepSecret(c));
      return show(c, title, { place: 'fighter' }, <NewFighter stable={stable} />);
    })
    .post(path, async (c) => {
      const form = await formIn(c);
      try {
        const classId = checkInput(oneOf(CLASS_IDS), form.class);
        const build = buildFrom(classId, typedIn(form, classId));
        const secret = requireSecret(c);
        return await toBattle(c, queries, (within) => enlist(within, secret, form.name ?? '', build));
      } catch (error) {
        const { status, text } = asRefusal(error);
        const stable = await stableOf(queries, c.var.visitor.secret);
        return show(c, title, { place: 'fighter', status }, <NewFighter stable={stable} form={form} fault={text} />);
      }
    });
}

function fighterRoutes(queries: Queries): Hono<Site> {
  return new Hono<Site>()
    .get('/fighters/:id', async (c) => {
      const { secret, origin } = c.var.visitor;
      const { before } = checkInput(historyQuery, c.req.query());
      const fighter = await profileOf(queries, idIn(c), secret);
      const history = await historyOf(queries, fighter.id, before);
      const content = <FighterPage fighter={fighter} history={history} isLatest={!before} origin={origin} />;
      return show(c, fighter.name, { place: 'fighter' }, content);
    })
    .post('/fighters/:id/fight', (c) => toBattle(c, queries, (within) => challenge(within, renewSecret(c), idIn(c))))
    .post('/fighters/:id/retire', async (c) => {
      const { id } = await retire(queries, c.var.visitor.secret, idIn(c));
      return c.redirect(PATHS.fighter(id), 303);
    })
    .get('/fighters/:id/recover', async (c) => {
      const fighter = await profileOf(queries, idIn(c), keepSecret(c));
      return show(c, RECOVERY_TITLE, { place: 'fighter' }, <Recovery fighter={fighter} />);
    })
    .post('/fighters/:id/recover', async (c) => {
      const { key = '' } = await formIn(c);
      try {
        const { id } = await recover(queries, requireSecret(c), idIn(c), keyIn(key));
        return c.redirect(PATHS.fighter(id), 303);
      } catch (error) {
        const { status, text } = asRefusal(error);
        const fighter = await profileOf(queries, idIn(c), undefined);
        return show(c, RECOVERY_TITLE, { place: 'fighter', status }, <Recovery fighter={fighter} fault={text} />);
      }
    });
}

/** The shared arena's pages. Each form posts and is redirected, so all of it works without JavaScript. */
export function ladderRoutes(queries: Queries): Hono<Site> {
  return new Hono<Site>()
    .route('/', battleRoutes(queries))
    .route('/', enlistRoutes(queries))
    .route('/', fighterRoutes(queries))
    .get(PLACES.ladder.path, async (c) => {
      const ladder = await ladderPage(queries, checkInput(ladderQuery, c.req.query()).page);
      const content = <Standings ladder={ladder} stable={await stableOf(queries, c.var.visitor.secret)} />;
      return show(c, PLACES.ladder.title, { place: 'ladder' }, content);
    });
}
