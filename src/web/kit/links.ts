import { LIMITS } from '../../engine/limits.ts';
import { pack, unpack } from '../../engine/packing.ts';
import { damagedRecord, type GameRecord } from '../../engine/record.ts';

// A link carries a whole record after "#", a part that browsers never send, so the server keeps and learns nothing.
const PREFIX = '#game=';

export async function linkTo(record: GameRecord): Promise<string> {
  return `${location.origin}/${record.game}${PREFIX}${await pack(record)}`;
}

export function carriesRecord(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The record's JSON text. */
export async function recordIn(fragment: string): Promise<string> {
  const text = await unpack(fragment.slice(PREFIX.length), LIMITS.recordMegabytes);
  if (text !== undefined) return text;
  throw damagedRecord({ ru: 'ссылка скопирована не целиком.', en: 'the link was not copied whole.' });
}
