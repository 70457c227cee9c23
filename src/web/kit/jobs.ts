import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';

/** What a worker sends back. A job may report part of its answer any number of times before it is done. */
export type Reply<Answer> =
  | { readonly answer: Answer; readonly isDone: boolean; readonly fault?: undefined }
  | { readonly fault: Localized; readonly isDone: true; readonly answer?: undefined };

/** The worker's side of `useJob`. */
export function answerJobs<Request, Answer>(work: (request: Request, report: (part: Answer) => void) => Answer): void {
  const send = (reply: Reply<Answer>): void => postMessage(reply);
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    try {
      send({ answer: work(data, (answer) => send({ answer, isDone: false })), isDone: true });
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      send({ fault: error.text, isDone: true });
    }
  });
}
