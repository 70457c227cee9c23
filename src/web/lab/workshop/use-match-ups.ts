import { useEffect, useMemo, useState } from 'preact/hooks';
import type { MatchUps } from '../../../lab/classes/match-ups.ts';
import type { Job } from '../../kit/use-job.ts';
import { SEED } from '../bench.ts';
import { useAnswer } from '../finding.tsx';
import { numbersOf } from './classes.ts';
import type { Design } from './use-design.ts';

/** A slider that is being dragged would otherwise start a worker at every step. */
const PAUSE_MS = 120;

/** The table for the classes in their order. Names and looks stay out of the question, so they cost no new duels. */
export function useMatchUps({ arena: { fatigue }, pieces }: Design): Job<MatchUps> {
  const classes = Object.fromEntries(pieces.map(({ settings }, index) => [`class-${index}`, numbersOf(settings)]));
  const settings = { classes, fatigue };
  const wanted = useMemo(
    () => (pieces.length > 1 ? ({ game: 'arena', settings, seed: SEED } as const) : undefined),
    [JSON.stringify(settings)],
  );
  const [study, setStudy] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setStudy(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { answer, fault, isBusy } = useAnswer(study && { ask: 'matchUps', study });
  return {
    answer: answer?.classes.length === pieces.length ? answer : undefined,
    fault,
    isBusy: isBusy || study !== wanted,
  };
}
