import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';

const TYPING_MS = 350;

export interface Typing {
  /** Nothing until the user types, and again once the value is changed from elsewhere. */
  readonly typed: string | undefined;
  readonly fault: Localized | undefined;
  type(text: string): void;
  /** For when the field is left. */
  finish(): void;
}

/** Sends what a field's text means once the typing pauses. `read` gives a value, or why the text is none. */
export function useTyping<Value extends string | number | undefined>(
  value: Value,
  read: (text: string) => Value | Localized,
  onChange: (value: Value) => void,
): Typing {
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<Localized>();
  const sent = useRef(value);
  const beforeTyping = useRef(value);

  const commit = (): void => {
    if (typed === undefined) return;
    const found = read(typed);
    setFault(typeof found === 'object' ? found : undefined);
    // The 3 on the way to "3,000" was never meant, so it does not outlive the misfit.
    const meant = typeof found === 'object' ? beforeTyping.current : found;
    if (meant === sent.current) return;
    sent.current = meant;
    onChange(meant);
  };
  const latest = useRef(commit);
  latest.current = commit;
  useEffect(() => {
    const timer = setTimeout(() => latest.current(), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  useLayoutEffect(() => {
    if (value === sent.current) return;
    sent.current = value;
    beforeTyping.current = value;
    setTyped(undefined);
    setFault(undefined);
  }, [value]);

  return {
    typed,
    fault,
    type(text) {
      setTyped(text);
      // A fault that went only as the field is left would move the next control from under the finger.
      if (fault && typeof read(text) !== 'object') setFault(undefined);
    },
    finish() {
      commit();
      beforeTyping.current = sent.current;
    },
  };
}
