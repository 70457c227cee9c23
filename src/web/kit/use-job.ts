import { useEffect, useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import type { Reply } from './jobs.ts';

const BROKEN = {
  ru: 'Расчёт не удался. Обновите страницу и попробуйте ещё раз.',
  en: 'The calculation failed. Reload the page and try again.',
};

export interface Job<Answer> {
  /** The answer to the present request, or as much of it as is known. */
  readonly answer: Answer | undefined;
  readonly fault: Localized | undefined;
  readonly isBusy: boolean;
}

/** Has a worker answer `request`, which is compared by identity. A newer request ends the worker on an older one. */
export function useJob<Request, Answer>(spawn: () => Worker, request: Request | undefined): Job<Answer> {
  const idle = useRef<Worker | undefined>(undefined);
  const [last, setLast] = useState<{ request: Request; reply: Reply<Answer> }>();

  useEffect(() => {
    if (request === undefined) return;
    const worker = idle.current ?? spawn();
    idle.current = undefined;
    worker.onmessage = ({ data: reply }: MessageEvent<Reply<Answer>>) => {
      if (reply.isDone) idle.current = worker;
      setLast({ request, reply });
    };
    worker.onerror = () => setLast({ request, reply: { fault: BROKEN, isDone: true } });
    worker.postMessage(request);
    return () => {
      if (idle.current !== worker) worker.terminate();
    };
  }, [request]);
  useEffect(() => () => idle.current?.terminate(), []);

  const reply = last?.request === request ? last?.reply : undefined;
  return { answer: reply?.answer, fault: reply?.fault, isBusy: request !== undefined && !reply?.isDone };
}
