import { useMemo, useRef, useState } from 'preact/hooks';
import type { Localized } from '../../../engine/language.ts';
import { itemAt } from '../../../engine/lists.ts';
import type { ArenaSettings } from '../../../games/arena/types.ts';
import { faultIn, withoutSample } from '../bench.ts';
import type { Lab } from '../use-lab.ts';
import { type Piece, piecesOf, withPieces } from './classes.ts';

/** The arena's settings as the workshop sees and changes them. */
export interface Design {
  readonly arena: ArenaSettings;
  readonly pieces: readonly Piece[];
  /** The class on the workbench. */
  readonly chosen: Piece;
  /** Why the last change was not made. */
  readonly fault: Localized | undefined;
  choose(id: string): void;
  /** With `said`, the page says that and offers a way back. */
  change(job: (pieces: readonly Piece[], arena: ArenaSettings) => readonly Piece[], said?: Localized): void;
}

export function useDesign(lab: Lab): Design {
  const { store } = lab;
  const arena = useMemo(() => withoutSample(store.bench.arena), [store.bench.arena]);
  const pieces = useMemo(() => piecesOf(arena), [arena]);
  const [fault, setFault] = useState<Localized>();
  // A class that is renamed or deleted, here or in another tab, leaves the choice at its place in the list.
  const place = useRef(0);
  const found = pieces.findIndex(({ id }) => id === lab.classId);
  place.current = found >= 0 ? found : Math.min(place.current, pieces.length - 1);

  const change: Design['change'] = (job, said) => {
    store.catchUp();
    const old = withoutSample(store.bench.arena);
    const settings = withPieces(old, job(piecesOf(old), old));
    // The fighters have only followed their classes, and may be thousands.
    const refusal = faultIn({ ...settings, fighters: undefined });
    setFault(refusal);
    if (refusal) return;
    if (said) lab.revise(settings, said);
    else store.edit((bench) => ({ ...bench, arena: settings }));
  };
  return { arena, pieces, chosen: itemAt(pieces, place.current), fault, choose: lab.chooseClass, change };
}
