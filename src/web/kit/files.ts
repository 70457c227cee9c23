import { useLayoutEffect } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { recordText } from '../../engine/record.ts';

const DOWNLOAD_MS = 5 * 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after the user has allowed the download.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function downloadRecord(game: string, seed: string, text: string): void {
  download(`${game}-${seed}.json`, `${text}\n`);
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

/** Takes files that are dropped anywhere on the page, which the browser would otherwise open in the page's place. */
export function useDroppedFiles(onDrop: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  });
}
