/** A long calculation that stops now and then to yield the share of it that is done, so it can be watched or dropped. */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>, onShare?: (share: number) => void): Result {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    onShare?.(step.value);
  }
}

/** One of `parts` equal parts of a larger work, counted from 0. */
export function* partOf<Result>(work: Work<Result>, index: number, parts: number): Work<Result> {
  let step = work.next();
  for (; !step.done; step = work.next()) yield (index + step.value) / parts;
  return step.value;
}
