import { ClassBook } from './fighter-class.ts';
import type { ArenaSettings } from './types.ts';

/** Whoever's class is not coming to the next game rolls another. `given` may bring classes too. */
export function withKnownClasses(kept: ArenaSettings, given: ArenaSettings = {}): ArenaSettings {
  const { classes, pack } = { ...kept, ...given };
  const book = new ClassBook({ classes, pack });
  const fighters = kept.fighters?.map((one) =>
    one.class && !book.find(one.class) ? { ...one, class: undefined } : one,
  );
  const rolled = kept.rolled && Object.fromEntries(Object.entries(kept.rolled).filter(([id]) => book.find(id)));
  return { ...kept, fighters, rolled };
}
