import { localized } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import { type Build, buildFaults } from '../../games/arena/builds.ts';
import { systemCode } from '../../node/files.ts';
import type { BattleSummary, FighterCard, Profile } from '../../views/ladder/schemas.ts';
import { Refusal } from '../refusal.ts';
import { battleStamped, stampBattle } from '../storage/battles.ts';
import { fightersOwnedBy, findNamesake, joinLadder, leaveLadder, updateFighter } from '../storage/fighters.ts';
import type { FighterRow, Queries } from '../storage/tables.ts';
import { fightRated, NEWCOMER } from './bout.ts';
import { cardOf, isOwner, MOST_OWNED, profileOf, requireFighter } from './lookups.ts';
import { nameFault, nameKey } from './names.ts';
import { hashOf, recoveryKey, unguessableSeed } from './secrets.ts';

// Everything that changes a fighter. Each is one transaction, and checks what it must inside it.

/** PostgreSQL's code for a character that the database's encoding lacks. */
const UNTRANSLATABLE = '22P05';

export interface Fought {
  readonly fighter: Profile;
  readonly battle: BattleSummary;
}

async function requireOwn(queries: Queries, id: number, secret: string | undefined): Promise<FighterRow> {
  const row = await requireFighter(queries, id);
  if (isOwner(row, secret)) return row;
  throw new Refusal('not-yours', {
    ru: 'Это не ваш боец. Если он всё же ваш, откройте в этом браузере его ссылку для восстановления.',
    en: 'This fighter is not yours. If it should be, open its recovery link in this browser.',
  });
}

async function requireRoom(queries: Queries, secret: string): Promise<void> {
  const owned = await fightersOwnedBy(queries, hashOf(secret), MOST_OWNED);
  if (owned.filter(({ slot }) => slot !== null).length < MOST_OWNED) return;
  throw new Refusal('too-many-fighters', {
    ru: `Больше ${MOST_OWNED} бойцов держать нельзя. Сначала отправьте кого-нибудь на покой.`,
    en: `You cannot keep more than ${MOST_OWNED} fighters. Retire one first.`,
  });
}

async function requireFreeName(queries: Queries, name: string, secret: string): Promise<void> {
  const namesake = await findNamesake(queries, nameKey(name));
  if (!namesake) return;
  if (namesake.name === null) {
    throw new Refusal('name-taken', {
      ru: 'Такое имя удалил распорядитель арены. Придумайте другое.',
      en: "The arena's operator has removed such a name. Think of another.",
    });
  }
  const taken = namesake.name;
  throw new Refusal(
    'name-taken',
    isOwner(namesake, secret)
      ? { ru: `У вас уже есть боец по имени «${taken}».`, en: `You already have a fighter named "${taken}".` }
      : { ru: `Имя «${taken}» уже занято. Придумайте другое.`, en: `The name "${taken}" is taken. Think of another.` },
  );
}

function requireActive({ slot }: FighterRow): void {
  if (slot !== null) return;
  throw new Refusal('retired', {
    ru: 'Этот боец ушёл на покой: он больше не сражается и не меняет хозяина.',
    en: 'This fighter has retired: it fights no more, and cannot change hands.',
  });
}

function refuseUnstorableName(error: unknown): never {
  if (systemCode(error) !== UNTRANSLATABLE) throw error;
  throw new Refusal('bad-request', {
    ru: 'В имени есть знак, которого нет в кодировке базы данных этого сайта. Напишите имя обычными буквами.',
    en: "The name has a character that this site's database cannot store in its encoding. Use plain letters.",
  });
}

function requireLegal(name: string, build: Build): void {
  const faults = [nameFault(name) ?? [], buildFaults(build)].flat();
  if (faults.length === 0) return;
  throw new Refusal(
    'bad-request',
    localized((language) => faults.map((fault) => fault[language]).join('\n')),
  );
}

function handOver(queries: Queries, id: number, recoveries: number, secret: string): Promise<void> {
  const key = recoveryKey(secret, { id, recoveries });
  return updateFighter(queries, id, { owner_hash: hashOf(secret), recovery_hash: hashOf(key), recoveries });
}

async function sendIn(transaction: Queries, row: FighterRow, secret: string | undefined): Promise<Fought> {
  const battle = await fightRated(transaction, row, unguessableSeed());
  return { fighter: await profileOf(transaction, row.id, secret), battle };
}

/** Joins the caller's transaction, if there is one. */
function atomically<T>(queries: Queries, job: (transaction: Queries) => Promise<T>): Promise<T> {
  return queries.isTransaction ? job(queries) : queries.transaction().execute(job);
}

/** The id of the battle that `fight` leads to. When `request` comes again, it gets that battle and no other. */
export function fightOnce(
  queries: Queries,
  request: string,
  fight: (transaction: Queries) => Promise<Fought>,
): Promise<number> {
  const ticket = hashOf(request);
  return queries.transaction().execute(async (transaction) => {
    const earlier = await battleStamped(transaction, ticket);
    if (earlier !== undefined) return earlier;
    const { id } = (await fight(transaction)).battle;
    await stampBattle(transaction, id, ticket);
    return id;
  });
}

/** Makes a fighter and fights its first battle. */
export async function enlist(queries: Queries, secret: string, typedName: string, build: Build): Promise<Fought> {
  const name = cleanText(typedName);
  requireLegal(name, build);
  return atomically(queries, async (transaction) => {
    await requireFreeName(transaction, name, secret);
    await requireRoom(transaction, secret);
    const row = await joinLadder(transaction, {
      ...build,
      ...NEWCOMER,
      name,
      name_key: nameKey(name),
      owner_hash: hashOf(secret),
      recovery_hash: null,
      recoveries: 0,
      battles: 0,
      wins: 0,
      created_at: new Date().toISOString(),
    }).catch(refuseUnstorableName);
    await handOver(transaction, row.id, 0, secret);
    return sendIn(transaction, row, secret);
  });
}

export function challenge(queries: Queries, secret: string | undefined, id: number): Promise<Fought> {
  return atomically(queries, async (transaction) => {
    const row = await requireOwn(transaction, id, secret);
    requireActive(row);
    return sendIn(transaction, row, secret);
  });
}

export function retire(queries: Queries, secret: string | undefined, id: number): Promise<Profile> {
  return queries.transaction().execute(async (transaction) => {
    await leaveLadder(transaction, await requireOwn(transaction, id, secret));
    return profileOf(transaction, id, secret);
  });
}

/** Moves a fighter to the holder of `secret`. The key is spent, and the earlier owner is one no more. */
export function recover(queries: Queries, secret: string, id: number, key: string): Promise<Profile> {
  return queries.transaction().execute(async (transaction) => {
    const row = await requireFighter(transaction, id);
    if (!isOwner(row, secret)) {
      requireActive(row);
      if (row.recovery_hash !== hashOf(key)) {
        throw new Refusal('not-yours', {
          ru: 'Ключ не подходит. Ссылка действует один раз: новая появляется на странице бойца у его нынешнего хозяина.',
          en: "The key does not fit. A link works once: its present owner finds the new one on the fighter's page.",
        });
      }
      await requireRoom(transaction, secret);
      await handOver(transaction, id, row.recoveries + 1, secret);
    }
    return profileOf(transaction, id, secret);
  });
}

/** The operator's. Erases the name and the owner; the row stays, for the battles that it fought. */
export function remove(queries: Queries, id: number): Promise<FighterCard> {
  return queries.transaction().execute(async (transaction) => {
    const row = await requireFighter(transaction, id);
    await leaveLadder(transaction, row);
    await updateFighter(transaction, id, { name: null, owner_hash: null, recovery_hash: null });
    return cardOf(row);
  });
}
