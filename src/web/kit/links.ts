import { LIMITS } from '../../engine/limits.ts';
import { damagedRecord, type GameRecord } from '../../engine/record.ts';

// A link carries a whole record after "#", a part that browsers never send, so the server keeps and learns nothing.
const PREFIX = '#game=';

export async function linkTo(record: GameRecord): Promise<string> {
  const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const code = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${location.origin}/${record.game}${PREFIX}${code}`;
}

export function carriesRecord(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

function atMost(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > limit) throw new RangeError('Too large for a record');
      output.enqueue(chunk);
    },
  });
}

/** The record's JSON text. */
export async function recordIn(fragment: string): Promise<string> {
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(unpacked.pipeThrough(atMost(LIMITS.recordMegabytes * 2 ** 20))).text();
  } catch {
    throw damagedRecord({ ru: 'ссылка скопирована не целиком.', en: 'the link was not copied whole.' });
  }
}
