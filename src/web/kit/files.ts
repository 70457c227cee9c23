import { TiltyardError } from '../../engine/errors.ts';
import { MOST_RECORD_BYTES } from './links.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export async function readRecordFile(file: File): Promise<string> {
  if (file.size > MOST_RECORD_BYTES) {
    const megabytes = MOST_RECORD_BYTES / 2 ** 20;
    throw new TiltyardError('bad-file', {
      ru: `Файл больше ${megabytes} МБ: это не запись игры.`,
      en: `The file is over ${megabytes} MB: it is not a game record.`,
    });
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}
