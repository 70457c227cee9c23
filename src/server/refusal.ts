import type { Localized } from '../engine/language.ts';

export const REFUSALS = {
  'bad-request': { status: 400, meaning: 'The request is malformed, or the build breaks the rules.' },
  'not-yours': {
    status: 403,
    meaning:
      'The cookie does not own this fighter, has no seat in this room or is not its host; or the recovery key is wrong.',
  },
  'cross-site': { status: 403, meaning: 'A page of another site sent the request.' },
  'not-found': { status: 404, meaning: 'There is no such fighter, battle, room, player or page.' },
  'name-taken': {
    status: 409,
    meaning:
      'A fighter on the ladder or a player in the room has this name or its look-alike, or the operator has removed it.',
  },
  'too-many-fighters': { status: 409, meaning: 'The visitor already has as many fighters as one may.' },
  retired: { status: 409, meaning: 'The fighter has retired.' },
  'no-seat': { status: 409, meaning: 'The room is full, its door is closed, or its last round has begun.' },
  'turn-closed': { status: 409, meaning: 'The turn is settled, or is not open to this cookie.' },
  'not-now': { status: 409, meaning: 'The room is not at a point where this can be done.' },
  removed: { status: 410, meaning: 'The operator has removed the fighter.' },
  'too-large': { status: 413, meaning: 'The body is over the limit.' },
  'too-fast': { status: 429, meaning: 'A rate limit is spent. Retry-After says for how long.' },
  'too-crowded': { status: 429, meaning: 'There are as many rooms or streams as there may be.' },
  internal: { status: 500, meaning: 'The server has a fault of its own.' },
  unavailable: { status: 503, meaning: 'The database does not answer.' },
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** Why a request is not served. The API answers with it as JSON, and the site as a page. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  readonly text: Localized;

  constructor(code: RefusalCode, text: Localized) {
    super(text.en);
    this.code = code;
    this.text = text;
  }

  get status(): (typeof REFUSALS)[RefusalCode]['status'] {
    return REFUSALS[this.code].status;
  }
}

export function noSuchPage(): Refusal {
  return new Refusal('not-found', { ru: 'По этому адресу ничего нет.', en: 'There is nothing at this address.' });
}
