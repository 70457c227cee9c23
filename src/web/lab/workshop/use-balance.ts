import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { ClassKey } from '../../../games/arena/class-numbers.ts';
import type { ArenaSettings } from '../../../games/arena/types.ts';
import type { ArenaStudy } from '../../../lab/balance/study.ts';
import type { Balance, BalanceFormat } from '../../../lab/classes/balance.ts';
import type { Job } from '../../kit/use-job.ts';
import { SEED } from '../bench.ts';
import { attempt } from '../bench-store.ts';
import { useAnswer } from '../finding.tsx';
import { useTabState } from '../use-tab-state.ts';
import { changed, numbersOf, type Piece, withPieces } from './classes.ts';
import type { Design } from './use-design.ts';

const APPLIED = { ru: 'Баланс применён.', en: 'The balance is applied.' };

/** A result, with the prints of the design that it was found for and of the one that it makes. */
interface Found {
  readonly result: Balance;
  readonly before: string;
  readonly after: string;
}

export interface Balancing {
  readonly job: Job<unknown>;
  readonly percent: number;
  /** Only while it is about the present design, before or after. */
  readonly result: Balance | undefined;
  readonly isApplied: boolean;
  start(): void;
  cancel(): void;
  /** Applies the result, or takes it back. */
  toggle(): void;
}

function withFound(pieces: readonly Piece[], { classes, vary }: Balance, when: 'before' | 'after'): Piece[] {
  const values = new Map(classes.map((one) => [one.id, one[when].value]));
  return pieces.map((piece) => (values.has(piece.id) ? changed(piece, { [vary]: values.get(piece.id) }) : piece));
}

export function useBalance(design: Design, format: BalanceFormat, vary: ClassKey): Balancing {
  const { pieces } = design;
  const arena = useMemo(() => withPieces(design.arena, pieces), [pieces]);
  // A duel needs no roster, so a fault in that does not stop it.
  const { classes, pack, fatigue } = arena;
  const settings: ArenaSettings = format === 'duel' ? { classes, pack, fatigue } : arena;
  const printOf = (list: readonly Piece[]): string =>
    JSON.stringify([format, vary, { ...settings, classes: list.map(({ id, settings }) => [id, numbersOf(settings)]) }]);
  const now = useMemo(() => printOf(pieces), [arena, format, vary]);

  const [asked, setAsked] = useState<{ study: ArenaStudy; print: string }>();
  const job = useAnswer(asked?.print === now ? { ask: 'balance', study: asked.study, format, vary } : undefined);
  const [kept, keep] = useTabState('balance');
  const found = useMemo(() => attempt((): Found => JSON.parse(kept ?? '')), [kept]);
  const fresh = job.isBusy ? undefined : job.answer?.result;
  useLayoutEffect(() => {
    if (!fresh) return;
    const result = { ...fresh, matchUps: undefined, settings: {} };
    keep(JSON.stringify({ result, before: now, after: printOf(withFound(pieces, fresh, 'after')) } satisfies Found));
  }, [fresh]);
  // A search for a design that has changed is dropped for good.
  useLayoutEffect(() => setAsked(undefined), [now]);

  const result = !job.isBusy && (found?.before === now || found?.after === now) ? found.result : undefined;
  const isApplied = found?.before !== now;
  return {
    job,
    // Until the worker speaks, the answer is still the last search's.
    percent: job.answer?.result ? 0 : (job.answer?.percent ?? 0),
    result,
    isApplied,
    start: () => setAsked({ study: { game: 'arena', settings, seed: SEED }, print: now }),
    cancel: () => setAsked(undefined),
    toggle() {
      if (!result) return;
      if (isApplied) design.change((all) => withFound(all, result, 'before'));
      else design.change((all) => withFound(all, result, 'after'), APPLIED);
    },
  };
}
