import { distance } from 'fastest-levenshtein';
import { fold } from './language.ts';

function sortedLetters(word: string): string {
  return [...word].sort().join('');
}

/** The known word that a typed one most likely stands for, if any is near enough to be a slip. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const word = fold(typed);
  let best: { candidate: string; slips: number } | undefined;
  for (const candidate of known) {
    const target = fold(candidate);
    const allowed = target.length <= 5 ? 1 : 2;
    if (Math.abs(target.length - word.length) > allowed) continue;
    const edits = distance(word, target);
    // Two swapped letters are two edits but one slip.
    const slips = edits === 2 && sortedLetters(word) === sortedLetters(target) ? 1 : edits;
    if (slips <= allowed && slips < target.length && slips < (best?.slips ?? Infinity)) best = { candidate, slips };
  }
  return best?.candidate;
}
