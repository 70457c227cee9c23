// The player's own results. The terminal keeps this text in a file, and the browser in its storage.
import * as z from 'zod/mini';
import { TiltyardError } from '../engine/errors.ts';
import { HELPS, type Help } from '../engine/game.ts';
import { type Language, type Localized, localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import { dayOf } from '../games/saga/daily.ts';
import { gloryOf } from '../games/saga/rules.ts';
import type { SagaTypes } from '../games/saga/types.ts';
import { HELP_WORDS, roadOf, type Stop } from '../games/saga/words.ts';
import type { Session } from './session.ts';

const FORMAT = 1;

/** One saga that was played to its end. */
export interface SagaRun {
  readonly seed: string;
  readonly outcome: SagaTypes['outcome'];
  readonly glory: number;
  readonly help: readonly Help[];
}

const resultsSchema = z.strictObject({
  format: z.literal(FORMAT),
  runs: z.array(
    z.strictObject({
      seed: z.string(),
      outcome: z.enum(['won', 'lost']),
      glory: z.int(),
      help: z.array(z.enum(HELPS)),
    }),
  ),
});

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}

/** The runs, the earliest first. Text that throws must be left as it is stored. */
export function readRuns(text: string): SagaRun[] {
  if (text.trim() === '') return [];
  const data = parsed(text);
  const results = z.safeParse(resultsSchema, data);
  if (results.success) return results.data.runs;
  if (Object(data).format > FORMAT) {
    throw new TiltyardError('too-new', {
      ru: 'Итоги саг записаны более новой версией «Ристалища». Они остаются как есть, а новые не сохраняются.',
      en: 'Your saga results were written by a newer Tiltyard. They are left as they are, and new ones are not kept.',
    });
  }
  throw new TiltyardError('bad-file', {
    ru: 'Итоги саг повреждены. Они остаются как есть, а новые не сохраняются.',
    en: 'Your saga results are damaged. They are left as they are, and new ones are not kept.',
  });
}

export function writeRuns(runs: readonly SagaRun[]): string {
  return `${JSON.stringify({ format: FORMAT, runs })}\n`;
}

/** The runs with this one, or the same list if it does not count. A seed counts once, by its first ending. */
export function withRun(runs: readonly SagaRun[], session: Session<SagaTypes>): readonly SagaRun[] {
  const { seed, outcome } = session;
  const { help = [] } = session.setup;
  if (outcome === 'unfinished' || help.includes('auto') || runs.some((run) => run.seed === seed)) return runs;
  return [...runs, { seed, outcome, glory: gloryOf(session.view()), help }];
}

export const PLAYED_BEFORE: Localized = {
  ru: 'Эту сагу вы уже прошли: в итогах остаётся первая попытка.',
  en: 'You have finished this saga before: your results keep the first try.',
};

function marksOf(help: readonly Help[], language: Language): string {
  return help.map((kind) => HELP_WORDS[kind][language]).join(', ');
}

/** Wins, streak and best, each as a label and a value. Nothing until a saga has been finished. */
export function resultsOf(runs: readonly SagaRun[]): { label: Localized; value: Localized }[] {
  if (runs.length === 0) return [];
  const wins = runs.filter(({ outcome }) => outcome === 'won');
  const unaided = wins.filter(({ help }) => help.length === 0).length;
  let [streak, longest] = [0, 0];
  for (const { outcome } of runs) {
    streak = outcome === 'won' ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  const best = runs.reduce((top, run) => (run.glory > top.glory ? run : top));
  const aside = (isSaid: boolean, text: string): string => (isSaid ? ` (${text})` : '');
  return [
    {
      label: { ru: 'Победы', en: 'Wins' },
      value: {
        ru: `${wins.length} из ${runs.length}${aside(unaided < wins.length, `без помощи: ${unaided}`)}`,
        en: `${wins.length} of ${runs.length}${aside(unaided < wins.length, `${unaided} unaided`)}`,
      },
    },
    {
      label: { ru: 'Серия', en: 'Streak' },
      value: {
        ru: streak + aside(longest > streak, `лучшая: ${longest}`),
        en: streak + aside(longest > streak, `longest ${longest}`),
      },
    },
    {
      label: { ru: 'Рекорд славы', en: 'Best glory' },
      value: localized((language) => best.glory + aside(best.help.length > 0, marksOf(best.help, language))),
    },
  ];
}

const SQUARES: Readonly<Record<Stop['progress'], string>> = {
  won: '🟩',
  passed: '🟨',
  lost: '🟥',
  here: '⬜',
  ahead: '⬜',
};

/** How far the player came, in one line that names no monster, treasure or castaway. */
export function shareLine(session: Session<SagaTypes>, language: Language): string {
  const { seed, setup } = session;
  const [state, day] = [session.view(), dayOf(seed)];
  const title = day
    ? { ru: `Ристалище, сага дня ${day}`, en: `Tiltyard, the saga of ${day}` }
    : { ru: `Ристалище, сага ${excerpt(seed)}`, en: `Tiltyard, saga ${excerpt(seed)}` };
  const road = roadOf(setup, state).map(({ progress }) => SQUARES[progress]);
  const glory = `${{ ru: 'слава', en: 'glory' }[language]} ${gloryOf(state)}`;
  const marks = marksOf(setup.help ?? [], language);
  return `${title[language]} ${road.join('')} ${glory}${marks && ` (${marks})`}`;
}

export interface SagaSummary {
  /** The score so far. */
  readonly glory: number;
  readonly help: readonly Help[];
  /** A line to show others, with no spoilers. */
  readonly share: string;
}

export function sagaSummary(session: Session<SagaTypes>, language: Language): SagaSummary {
  return { glory: gloryOf(session.view()), help: session.setup.help ?? [], share: shareLine(session, language) };
}
