import { inflateSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { buildFaults } from '../../src/games/arena/builds.ts';
import { arena } from '../../src/games/arena/game.ts';
import { Session } from '../../src/play/session.ts';
import { challenge, enlist, fightOnce, recover, remove, retire } from '../../src/server/ladder/actions.ts';
import { fightRated, randomBattle } from '../../src/server/ladder/bout.ts';
import {
  historyOf,
  ladderPage,
  MOST_OWNED,
  profileOf,
  requireBattle,
  requireFighter,
  stableOf,
} from '../../src/server/ladder/lookups.ts';
import { listFighters } from '../../src/server/operator.ts';
import { recount } from '../../src/server/storage/standings.ts';
import type { Queries } from '../../src/server/storage/tables.ts';
import { describeDatabases, dump, expectConsistent, freshFile, open } from './databases.ts';
import { buildFor } from './site.ts';

const join = (queries: Queries, name: string, secret = `secret of ${name}`) =>
  enlist(queries, secret, name, buildFor(name));

async function crowd(queries: Queries, count: number) {
  for (const index of range(count)) await join(queries, `F${index + 1}`);
}

const eventsOf = (record: unknown) => Session.resume(arena, record).restarted().advance();
const refusal = (code: string) => expect.objectContaining({ code });

describeDatabases('the ladder', (fresh) => {
  test("a lone fighter meets nine of the house's, all legal and all dressed", async () => {
    const queries = await open(await fresh());
    const { fighter, battle } = await join(queries, 'Илья');
    const { record, ...summary } = await requireBattle(queries, battle.id);
    const { fighters } = record.setup;
    expect(fighters.map(({ things }) => things.length >= 1 && things.length <= 4)).toEqual(Array(10).fill(true));
    expect(fighters.flatMap((one) => buildFaults({ ...one.base, class: one.class }))).toEqual([]);
    expect(fighter).toMatchObject({ name: 'Илья', ...buildFor('Илья'), battles: 1, rank: 1 });
    expect([summary, fighters[0].name]).toEqual([battle, 'Илья']);
  });

  test('stored places are those of the replay, and ratings follow them', async () => {
    const queries = await open(await fresh());
    await crowd(queries, 12);
    const battle = await requireBattle(queries, (await challenge(queries, 'secret of F1', 1)).battle.id);
    expect(battle.participants).toHaveLength(10);
    const falls = eventsOf(battle.record).filter((event) => event.type === 'fall');
    for (const { fighter, place } of falls) expect(battle.participants[fighter].place).toBe(place);
    expect(battle.participants.find(({ place }) => place === 1).change).toBeGreaterThan(0);
    expect(battle.participants.find(({ place }) => place === 10).change).toBeLessThan(0);
    await expectConsistent(queries);
  });

  test('a battle that cannot be stored changes no rating and makes no fighter', async () => {
    const queries = await open(await fresh());
    await crowd(queries, 3);
    const before = await dump(queries);
    await sql`alter table entries rename to hidden`.execute(queries);
    await expect(challenge(queries, 'secret of F1', 1)).rejects.toThrow(/entries/);
    await expect(join(queries, 'Late')).rejects.toThrow(/entries/);
    await sql`alter table hidden rename to entries`.execute(queries);
    expect(await dump(queries)).toEqual(before);
    await join(queries, 'Late');
    await expectConsistent(queries);
  });

  test("opponents are drawn evenly from other visitors' fighters, never the retired or one's own", async () => {
    const queries = await open(await fresh());
    await crowd(queries, 33);
    for (const name of ['Twin A', 'Twin B']) await join(queries, name, 'secret of F1');
    await retire(queries, 'secret of F2', 2);
    await remove(queries, 3);
    const met = new Map<number, number>();
    await queries.transaction().execute(async (transaction) => {
      for (const seed of range(200)) {
        const { participants } = await fightRated(transaction, await requireFighter(transaction, 1), `seed ${seed}`);
        expect(participants).toHaveLength(10);
        for (const { fighter } of participants.slice(1)) met.set(fighter, (met.get(fighter) ?? 0) + 1);
      }
    });
    expect([...met.keys()].sort((a, b) => a - b)).toEqual(range(30).map((index) => index + 4));
    // 60 each on average, with a standard deviation of 6.5.
    expect([...met.values()].filter((count) => Math.abs(count - 60) > 24)).toEqual([]);
  });

  test('pages and ranks agree with a plain sort, across ties that span pages', async () => {
    const queries = await open(await fresh());
    await crowd(queries, 64);
    const before = (await dump(queries)).fighters;
    const tied = before.map(({ id }) => ({ id, rating: id % 2 ? 1100 : 1000 + (id % 7) * 30 }));
    for (const { id, rating } of tied)
      await queries.updateTable('fighters').set({ rating }).where('id', '=', id).execute();
    const ratings = (rows: { rating: number }[]) => rows.map(({ rating }) => rating);
    await recount(queries, ratings(before), ratings(tied));
    await retire(queries, 'secret of F5', 5);

    const left = tied.filter(({ id }) => id !== 5).sort((a, b) => b.rating - a.rating || a.id - b.id);
    const expected = left.map((one) => ({ ...one, rank: 1 + left.filter(({ rating }) => rating > one.rating).length }));
    const pages = await Promise.all([1, 2, 3].map((page) => ladderPage(queries, page)));
    expect(pages.flatMap(({ fighters }) => fighters)).toMatchObject(expected);
    expect(await ladderPage(queries, 99)).toMatchObject({ page: 3, pages: 3, total: 63 });
    for (const one of expected) expect(await profileOf(queries, one.id, undefined)).toMatchObject(one);
  });

  test('a history is paged, the newest first, without gaps', async () => {
    const queries = await open(await fresh());
    await crowd(queries, 2);
    for (const _ of range(23)) await challenge(queries, 'secret of F2', 2);
    const first = await historyOf(queries, 1);
    const second = await historyOf(queries, 1, first.next);
    expect([...first.battles, ...second.battles]).toMatchObject(
      range(25).map((index) => ({ id: 25 - index, challenger: index === 24 })),
    );
    expect(second.next).toBeNull();
  });

  test("a removed fighter's name is nowhere, and its battles replay as before", async () => {
    const queries = await open(await fresh());
    await join(queries, 'Грубиян');
    const battle = await requireBattle(queries, (await join(queries, 'Вежа')).battle.id);
    await remove(queries, 1);
    const after = await requireBattle(queries, battle.id);
    expect(eventsOf(after.record)).toEqual(eventsOf(battle.record));
    expect(after.participants.map(({ fighter }) => fighter)).toEqual([2, null]);
    expect(after.record.setup.fighters[1].name).toEqual({ ru: 'Безымянный №2', en: 'Nameless No. 2' });
    const { fighters, battles } = await dump(queries);
    expect(JSON.stringify(fighters) + battles.map(({ record }) => inflateSync(record))).not.toMatch(/грубиян/i);
    await expect(challenge(queries, 'secret of Грубиян', 1)).rejects.toEqual(refusal('removed'));
    for (const name of ['Грубиян', 'ГPУБИЯH']) await expect(join(queries, name)).rejects.toEqual(refusal('name-taken'));
    await expectConsistent(queries);
  });

  test('a recovery key works once, even if the fighter comes back, and no secret is stored', async () => {
    const queries = await open(await fresh());
    const { recoveryKey: first } = (await join(queries, 'Илья', 'the phone')).fighter;
    await expect(recover(queries, 'the laptop', 1, 'a guess')).rejects.toEqual(refusal('not-yours'));
    const { recoveryKey: second } = await recover(queries, 'the laptop', 1, first);
    await expect(challenge(queries, 'the phone', 1)).rejects.toEqual(refusal('not-yours'));
    const { recoveryKey: third } = await recover(queries, 'the phone', 1, second);
    for (const key of [first, second]) {
      await expect(recover(queries, 'the tablet', 1, key)).rejects.toEqual(refusal('not-yours'));
    }
    const stored = JSON.stringify(await dump(queries));
    for (const secret of ['the phone', third]) expect(stored).not.toContain(secret);
  });

  test('a name and a place in the company are taken once, even by requests that race', async () => {
    const queries = await open(await fresh());
    const codes = async (tries: Promise<unknown>[]) =>
      (await Promise.allSettled(tries)).map((tried) => tried.reason?.code ?? 'ok').sort();
    expect(await codes(['Алёша', 'АЛЕША', ' але\u00adша '].map((name) => join(queries, name)))).toEqual([
      'name-taken',
      'name-taken',
      'ok',
    ]);
    const many = await codes(range(MOST_OWNED + 1).map((index) => join(queries, `N${index}`, 'one')));
    expect(many).toEqual([...Array(MOST_OWNED).fill('ok'), 'too-many-fighters']);
    const [{ id, name }] = await stableOf(queries, 'one');
    await retire(queries, 'one', id);
    await retire(queries, 'one', id);
    await join(queries, name, 'one');
    await expectConsistent(queries);
  });

  test('a fighter keeps stats that the prices no longer allow', async () => {
    const queries = await open(await fresh());
    await join(queries, 'Veteran');
    await queries.updateTable('fighters').set({ hp: 777.77, protection: 0.0123 }).execute();
    const battle = await requireBattle(queries, (await challenge(queries, 'secret of Veteran', 1)).battle.id);
    expect(battle.record.setup.fighters[0].base).toMatchObject({ hp: 777.77, protection: 0.0123 });
  });

  test('a random battle is the very game that its seed gives in the terminal', async () => {
    const queries = await open(await fresh());
    const { record } = await requireBattle(queries, await randomBattle(queries));
    const session = Session.start(arena, {}, record.seed);
    session.advance();
    expect(record).toEqual(session.record());
  });

  test('random battles stop growing at their cap, and those stored stay as they were', async () => {
    const queries = await open(await fresh());
    await join(queries, 'Rated');
    const first = await requireBattle(queries, await randomBattle(queries, 3));
    const ids = await Promise.all(range(20).map(() => randomBattle(queries, 3)));
    expect(new Set([first.id, ...ids])).toEqual(new Set([2, 3, 4]));
    expect(await requireBattle(queries, first.id)).toEqual(first);
  });

  test('names are data, in a search too', async () => {
    const location = await fresh();
    const queries = await open(location);
    for (const name of ["'); drop table fighters; --", '100%', 'a_b', 'a\0b!']) await join(queries, name);
    const found = async (text: string) => (await listFighters(location, text, 9)).map(({ name }) => name);
    expect([await found('%'), await found('_'), await found('!')]).toEqual([['100%'], ['a_b'], ['ab!']]);
    expect(await found("'")).toEqual(["'); drop table fighters; --"]);
  });
});

test('no request makes SQLite scan a table that grows', async () => {
  const plain = await open(await freshFile());
  await crowd(plain, 30);
  const seen = [];
  const queries = plain.withPlugin({
    transformQuery({ node, queryId }) {
      seen.push(plain.getExecutor().compileQuery(node, queryId));
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  const { fighter, battle } = await join(queries, 'Last');
  await Promise.all([
    ladderPage(queries, 2),
    historyOf(queries, 1, 20),
    requireBattle(queries, battle.id),
    stableOf(queries, 'secret of F1'),
    randomBattle(queries, 1).then(() => randomBattle(queries, 1)),
    fightOnce(queries, 'a form', (within) => challenge(within, 'secret of F1', 1)),
    retire(queries, 'secret of Last', fighter.id),
  ]);
  const steps = [];
  for (const query of seen) {
    const { rows } = await plain.executeQuery({ ...query, sql: `explain query plan ${query.sql}` });
    steps.push(...rows.map(({ detail }) => detail));
  }
  expect(steps).toContain('SEARCH fighters USING INDEX fighters_by_rating (rating<?)');
  expect(steps.filter((step) => /^SCAN (fighters|battles|entries)/.test(step))).toEqual([]);
});
