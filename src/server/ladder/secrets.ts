import { createHash, createHmac, randomBytes, randomInt } from 'node:crypto';

/** What a visitor's cookie holds: 256 random bits. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function isSecret(text: string | undefined): text is string {
  return /^[\w-]{43}$/.test(text ?? '');
}

/** The only form in which a secret is stored. It is too long to guess, so a fast hash without salt is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** Worked out from the owner's cookie, so it can be shown at any time though only its hash is stored. */
export function recoveryKey(secret: string, owned: { id: number | string; recoveries: number }): string {
  return createHmac('sha256', secret).update(`${owned.id}:${owned.recoveries}`).digest('base64url').slice(0, 24);
}

/** Seeds are published with their battles, so the next one must not follow from them, as Math.random's would. */
export function unguessableSeed(): string {
  return randomInt(2 ** 48 - 1).toString(36);
}
