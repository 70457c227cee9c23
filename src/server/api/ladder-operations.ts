import manifest from '../../../package.json' with { type: 'json' };
import { OFFERS } from '../../games/arena/builds.ts';
import * as schemas from '../../views/ladder/schemas.ts';
import { idIn } from '../http/input.ts';
import { keepSecret, renewSecret } from '../http/visitor.ts';
import { challenge, enlist, recover, retire } from '../ladder/actions.ts';
import { randomBattle } from '../ladder/bout.ts';
import { historyOf, ladderPage, profileOf, requireBattle, stableOf } from '../ladder/lookups.ts';
import { ladderSize } from '../storage/fighters.ts';
import { type Operation, operation } from './operation.ts';

const NO_FIGHTER = ['not-found', 'removed'] as const;

export const LADDER_OPERATIONS: readonly Operation[] = [
  operation({
    id: 'getHealth',
    method: 'get',
    path: '/health',
    summary: 'Whether the database can be read and written.',
    output: schemas.health,
    async answer({ queries, checkWrites }) {
      await Promise.all([ladderSize(queries), checkWrites()]);
      return { status: 'ok', version: manifest.version };
    },
  }),
  operation({
    id: 'getClasses',
    method: 'get',
    path: '/classes',
    summary: "Each class's budget, bounds and prices.",
    output: schemas.offers,
    answer: async () => OFFERS,
  }),
  operation({
    id: 'createFighter',
    method: 'post',
    path: '/fighters',
    summary: 'Make a fighter and fight its first battle. Sets the cookie that owns it.',
    input: schemas.newFighter,
    output: schemas.fought,
    creates: true,
    refusals: ['name-taken', 'too-many-fighters'],
    answer: ({ queries }, c, { name, ...build }) => enlist(queries, keepSecret(c), name, build),
  }),
  operation({
    id: 'getOwnFighters',
    method: 'get',
    path: '/me',
    summary: 'The fighters that the cookie owns.',
    output: schemas.stable,
    answer: async ({ queries }, c) => ({ fighters: await stableOf(queries, c.var.visitor.secret) }),
  }),
  operation({
    id: 'getFighter',
    method: 'get',
    path: '/fighters/:id',
    summary: 'A fighter; for its owner, with the recovery key.',
    output: schemas.profile,
    refusals: NO_FIGHTER,
    answer: ({ queries }, c) => profileOf(queries, idIn(c), c.var.visitor.secret),
  }),
  operation({
    id: 'getHistory',
    method: 'get',
    path: '/fighters/:id/battles',
    summary: "A fighter's battles, the newest first.",
    input: schemas.historyQuery,
    output: schemas.history,
    refusals: NO_FIGHTER,
    answer: ({ queries }, c, { before }) => historyOf(queries, idIn(c), before),
  }),
  operation({
    id: 'fight',
    method: 'post',
    path: '/fighters/:id/battles',
    summary: 'Fight a rated battle. The server picks the seed and the opponents.',
    output: schemas.fought,
    creates: true,
    ownerOnly: true,
    refusals: [...NO_FIGHTER, 'not-yours', 'retired'],
    answer: ({ queries }, c) => challenge(queries, renewSecret(c), idIn(c)),
  }),
  operation({
    id: 'retireFighter',
    method: 'post',
    path: '/fighters/:id/retire',
    summary: 'Take a fighter off the ladder for good. Its page and its battles stay.',
    output: schemas.profile,
    ownerOnly: true,
    refusals: [...NO_FIGHTER, 'not-yours'],
    answer: ({ queries }, c) => retire(queries, c.var.visitor.secret, idIn(c)),
  }),
  operation({
    id: 'recoverFighter',
    method: 'post',
    path: '/fighters/:id/recover',
    summary: "Move a fighter to this client's cookie. The key works once.",
    input: schemas.recovery,
    output: schemas.profile,
    refusals: [...NO_FIGHTER, 'not-yours', 'too-many-fighters', 'retired'],
    answer: ({ queries }, c, { key }) => recover(queries, keepSecret(c), idIn(c), key),
  }),
  operation({
    id: 'getLadder',
    method: 'get',
    path: '/ladder',
    summary: 'A page of the ladder. A page past the end gives the last one.',
    input: schemas.ladderQuery,
    output: schemas.ladder,
    answer: ({ queries }, _c, { page }) => ladderPage(queries, page),
  }),
  operation({
    id: 'randomBattle',
    method: 'post',
    path: '/battles',
    summary: 'An unrated battle of ten random fighters.',
    output: schemas.battle,
    answer: async ({ queries }) => requireBattle(queries, await randomBattle(queries)),
  }),
  operation({
    id: 'getBattle',
    method: 'get',
    path: '/battles/:id',
    summary: 'A battle with its record.',
    output: schemas.battle,
    refusals: ['not-found'],
    answer: ({ queries }, c) => requireBattle(queries, idIn(c)),
  }),
];
