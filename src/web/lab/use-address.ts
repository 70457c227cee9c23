import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { carriesDesign, type Design, designIn } from '../../play/design-link.ts';
import { WORKSHOP_FRAGMENT } from '../../views/places.ts';
import { replaceFragment } from '../kit/screen.ts';
import type { LabGame } from './bench.ts';
import type { Lab } from './use-lab.ts';
import { useTabState } from './use-tab-state.ts';

export type Room = LabGame | 'workshop';

export interface Address {
  readonly room: Room;
  /** Why a link did not open. */
  readonly fault: Localized | undefined;
  enter(room: Room): void;
  dismiss(): void;
}

function roomFor(design: Design): Room {
  const hasClasses = design.game === 'arena' && (design.class ?? design.settings.classes ?? design.settings.pack);
  return hasClasses ? 'workshop' : design.game;
}

/** Which part of the page is shown, and the links that come to it, whether it is open already or not. */
export function useAddress(lab: Lab): Address {
  const [wanted, setWanted] = useTabState('room');
  const [fault, setFault] = useState<Localized>();
  const { game } = lab.store.bench;
  const room = wanted === 'workshop' && game === 'arena' ? wanted : game;

  const enter = (next: Room): void => {
    setWanted(next);
    lab.choose(next === 'workshop' ? 'arena' : next);
  };
  const follow = async (): Promise<void> => {
    const { hash } = location;
    if (hash === WORKSHOP_FRAGMENT) enter('workshop');
    if (!carriesDesign(hash)) return;
    // Otherwise a reload would open the link again, over what has been changed since.
    replaceFragment(room === 'workshop' ? WORKSHOP_FRAGMENT : '');
    try {
      const design = await designIn(hash);
      lab.receive(design);
      enter(roomFor(design));
      setFault(undefined);
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      setFault(error.text);
    }
  };
  const latest = useRef(follow);
  latest.current = follow;
  useLayoutEffect(() => {
    const listener = (): void => void latest.current();
    listener();
    addEventListener('hashchange', listener);
    return () => removeEventListener('hashchange', listener);
  }, []);
  useLayoutEffect(() => replaceFragment(room === 'workshop' ? WORKSHOP_FRAGMENT : ''), [room]);
  return { room, fault, enter, dismiss: () => setFault(undefined) };
}
