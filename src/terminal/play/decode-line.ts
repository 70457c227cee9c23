function russianLetters(text: string): number {
  return text.match(/[А-я]/g)?.length ?? 0;
}

/** One line of a pipe. Russian Windows may send it in the code page of its files, 1251, or of its console, 866. */
export function decodeLine(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const inFiles = new TextDecoder('windows-1251').decode(bytes);
    const inConsole = new TextDecoder('ibm866').decode(bytes);
    return russianLetters(inConsole) > russianLetters(inFiles) ? inConsole : inFiles;
  }
}
