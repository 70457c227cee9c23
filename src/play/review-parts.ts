// What every game's review has in common: it parts luck from play, and says so.
import type { Language, Localized } from '../engine/language.ts';
import { sum } from '../engine/lists.ts';
import type { Line, Tone } from '../engine/narration.ts';
import { formatChance, formatShift } from '../lab/chances.ts';

/** One round, in chances to win: after = before − cost + luck. */
export interface ReviewedMove<Move> {
  readonly round: number;
  readonly move: Move;
  readonly best: Move;
  readonly before: number;
  /** What the move gave away against the advised one; never below 0. */
  readonly cost: number;
  /** What the dice gave or took, an announcement included. */
  readonly luck: number;
  readonly after: number;
}

/** A game, in chances to win: end − start = luck + play. */
export interface Reckoning<Round> {
  readonly start: number;
  readonly end: number;
  readonly rounds: readonly Round[];
  /** The costliest rounds, worst first. */
  readonly mistakes: readonly Round[];
  /** Minus the cost of all the moves. */
  readonly play: number;
  readonly luck: number;
}

const MOST_MISTAKES = 3;
/** Less than this would show as 0.0%. */
const LEAST_MISTAKE = 0.0005;
/** A swing of the chance that is large enough to have decided the game. */
export const DECISIVE = 0.1;

/** The few that are worth naming, the costliest first. */
export function worstOf<Choice extends { readonly cost: number }>(choices: readonly Choice[]): Choice[] {
  const mistakes = choices.filter(({ cost }) => cost >= LEAST_MISTAKE).sort((a, b) => b.cost - a.cost);
  return mistakes.slice(0, MOST_MISTAKES);
}

export function reckon<Round extends ReviewedMove<unknown>>(start: number, rounds: readonly Round[]): Reckoning<Round> {
  const cost = sum(rounds.map((round) => round.cost));
  const end = rounds.at(-1)?.after ?? start;
  return { start, end, rounds, mistakes: worstOf(rounds), play: 0 - cost, luck: end - start + cost };
}

/** What one game says in its own way. */
export interface ReviewWords<Round> {
  /** "Chance to win". */
  readonly chance: Localized;
  readonly warning: Localized | undefined;
  readonly note: Localized | undefined;
  /** A mistake that the chances do not show. */
  readonly otherMistake?: Localized | undefined;
  readonly verdict: Localized | undefined;
  mistake(round: Round): Localized;
}

/** A review in words, for any screen. */
export function reckoningLines<Round>(
  review: Reckoning<Round> & { readonly outcome: string },
  words: ReviewWords<Round>,
  language: Language,
): Line[] {
  const lines: Line[] = [];
  const add = (tone: Tone, text: Localized | undefined): void => {
    if (text) lines.push({ tone, text: text[language] });
  };
  const chance = words.chance[language];
  const [start, end] = [review.start, review.end].map((value) => formatChance(value, language, 1));
  const [luck, play] = [review.luck, review.play].map((shift) => formatShift(shift, language));

  add('warning', words.warning);
  if (review.rounds.length === 0) {
    add('plain', { ru: `Ходов не было. ${chance}: ${start}.`, en: `No move was made. ${chance}: ${start}.` });
    return lines;
  }
  add('plain', {
    ru: `${chance}: ${start} в начале, ${end} ${review.outcome === 'unfinished' ? 'сейчас' : 'в конце'}.`,
    en: `${chance}: ${start} at the start, ${end} ${review.outcome === 'unfinished' ? 'now' : 'at the end'}.`,
  });
  add('miss', words.note);
  add('plain', { ru: `Удача: ${luck}, игра: ${play}.`, en: `Luck: ${luck}, play: ${play}.` });
  if (review.mistakes.length > 0) add('heading', { ru: 'Самые дорогие ходы', en: 'The costliest moves' });
  else if (!words.otherMistake) add('heal', { ru: 'Ни одной заметной ошибки.', en: 'No mistake worth naming.' });
  for (const round of review.mistakes) add('wound', words.mistake(round));
  add('wound', words.otherMistake);
  add('quip', words.verdict);
  return lines;
}
