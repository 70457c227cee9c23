import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import type { ArenaTypes } from '../../games/arena/types.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import type { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import type { Table } from '../kit/table.ts';
import { type Formation, formationOf } from './formation.ts';
import { Playback } from './playback.ts';

export type BattleTypes = ArenaTypes | DraftTypes;

export const SPEEDS = [1, 2, 4, 8] as const;

const BLOW_MS = 900;
const CROWD_FRAME_MS = 150;
/** In a crowd, this share of the living strike in each frame. */
const CROWD_PACE = 0.15;

/** A battle being shown, and its remote control. */
export interface Show {
  readonly playback: Playback;
  readonly formation: Formation;
  readonly running: boolean;
  readonly speed: number;
  /** How long a blow lasts, in milliseconds. */
  readonly beat: number;
  setSpeed(speed: number): void;
  /** Plays or pauses; after the end, shows the battle again. */
  toggle(): void;
  step(): void;
  skip(): void;
}

/** The same game, just before its first blow. */
function rewound<T extends BattleTypes>(session: Session<T>): Session<T> {
  const fresh = session.restarted();
  for (const move of session.moves) fresh.play(move);
  return fresh;
}

/** Saves how far the battle got when the page is left. A large record takes too long to save at every blow. */
function useSaveOnLeaving<T extends BattleTypes>(table: Table<T>, playback: Playback): void {
  useLayoutEffect(() => {
    let saved = playback.events.length;
    const save = (): void => {
      if (saved !== playback.events.length && table.isSaved) table.saves.save(table.session);
      saved = playback.events.length;
    };
    const listening = new AbortController();
    for (const type of ['visibilitychange', 'pagehide']) addEventListener(type, save, { signal: listening.signal });
    return () => listening.abort();
  }, [table, playback]);
}

/** Shows the table's battle. A game that is put on the table waits, unless it is `autoplay`. */
export function useShow<T extends BattleTypes>(table: Table<T>, autoplay?: Session<T>): Show {
  const { language } = useLanguage();
  const { session } = table;
  const playback = useMemo(() => new Playback(session, session.narrator(language)), [session, table.beat]);
  const playing = useRef<Session<T> | undefined>(undefined);
  const [speed, setSpeed] = useState(1);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const run = (game: Session<T> | undefined): void => {
    playing.current = game;
    redraw();
  };
  useLayoutEffect(() => run(autoplay), [autoplay]);
  useSaveOnLeaving(table, playback);

  const running = playing.current === session && !playback.end;
  const formation = formationOf(playback);
  const beat = BLOW_MS / speed;
  const isCrowd = formation.kind === 'crowd';
  useEffect(() => {
    if (!running) return;
    const tick = (): void => {
      if (playing.current !== table.session) return;
      playback.advance(isCrowd ? Math.ceil(playback.living * CROWD_PACE * speed) : 1);
      redraw();
    };
    const timer = setTimeout(tick, isCrowd ? CROWD_FRAME_MS : playback.strike ? beat : beat / 2);
    return () => clearTimeout(timer);
  }, [running, playback, playback.blows, speed]);

  const jump = (blows: number): void => {
    playback.advance(blows);
    run(undefined);
  };
  const toggle = (): void => {
    if (playback.end) table.seat(rewound(session));
    run(running ? undefined : table.session);
  };
  return {
    playback,
    formation,
    running,
    speed,
    beat,
    setSpeed,
    toggle,
    step: () => jump(1),
    skip: () => jump(Number.POSITIVE_INFINITY),
  };
}
