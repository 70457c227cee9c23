import { localized } from '../../engine/language.ts';
import { cleanText } from '../../engine/names.ts';
import { isNameText, NAME_ALLOWED } from '../../engine/schema.ts';
import { type Build, buildFaults } from '../../games/arena/builds.ts';
import type { BattleSummary, FighterCard, Profile } from '../../views/ladder/types.ts';
import { Refusal } from '../refusal.ts';
import { fightersOwnedBy, findNamesake, joinLadder, leaveLadder, updateFighter } from '../storage/fighters.ts';
import type { FighterRow, Queries } from '../storage/tables.ts';
import { fightRated } from './bout.ts';
import { cardOf, isOwner, nameKey, profileOf, requireFighter } from './cards.ts';
import { NEWCOMER } from './rating.ts';
import { hashOf, recoveryKey, unguessableSeed } from './secrets.ts';

// Everything that changes a fighter. Each is one transaction, and checks what it must inside it.

/** How many fighters one visitor may have on the ladder. */
export const MOST_OWNED = 10;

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
  throw new Refusal(
    'name-taken',
    isOwner(namesake, secret)
      ? { ru: `У вас уже есть боец по имени «${name}».`, en: `You already have a fighter named "${name}".` }
      : { ru: `Имя «${name}» уже занято. Придумайте другое.`, en: `The name "${name}" is taken. Think of another.` },
  );
}

function requireLegal(name: string, build: Build): void {
  const faults = buildFaults(build);
  if (!isNameText(name) || nameKey(name) === '') {
    faults.unshift({ ru: `Бойцу нужно ${NAME_ALLOWED.ru}.`, en: `A fighter needs ${NAME_ALLOWED.en}.` });
  }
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

/** Makes a fighter and fights its first battle. */
export async function enlist(queries: Queries, secret: string, typedName: string, build: Build): Promise<Fought> {
  const name = cleanText(typedName);
  requireLegal(name, build);
  return queries.transaction().execute(async (transaction) => {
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
    });
    await handOver(transaction, row.id, 0, secret);
    return sendIn(transaction, row, secret);
  });
}

export function challenge(queries: Queries, secret: string | undefined, id: number): Promise<Fought> {
  return queries.transaction().execute(async (transaction) => {
    const row = await requireOwn(transaction, id, secret);
    if (row.slot !== null) return sendIn(transaction, row, secret);
    throw new Refusal('retired', {
      ru: 'Этот боец ушёл на покой и больше не сражается.',
      en: 'This fighter has retired, and fights no more.',
    });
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
      if (row.recovery_hash !== hashOf(key)) {
        throw new Refusal('not-yours', {
          ru: 'Ключ не подходит. Ссылка действует один раз: новая появляется на странице бойца у его нынешнего хозяина.',
          en: "The key does not fit. A link works once: its present owner finds the new one on the fighter's page.",
        });
      }
      if (row.slot !== null) await requireRoom(transaction, secret);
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
    await updateFighter(transaction, id, { name: null, name_key: null, owner_hash: null, recovery_hash: null });
    return cardOf(row);
  });
}
