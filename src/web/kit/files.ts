import { TiltyardError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { recordText } from '../../engine/record.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export async function readRecordFile(file: File): Promise<string> {
  const megabytes = LIMITS.recordMegabytes;
  if (file.size > megabytes * 2 ** 20) {
    throw new TiltyardError('bad-file', {
      ru: `Файл больше ${megabytes} МБ: это не запись игры.`,
      en: `The file is over ${megabytes} MB: it is not a game record.`,
    });
  }
  return recordText(new Uint8Array(await file.arrayBuffer()));
}
