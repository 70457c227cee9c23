import { useEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import type { ArenaTypes } from '../../games/arena/types.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import type { Session } from '../../play/session.ts';
import { useLanguage } from '../../views/language.ts';
import { afterPause } from '../kit/pause.ts';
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

/** Shows the table's battle. A game that is put on the table waits, unless it is the first and `startsAtOnce`. */
export function useShow<T extends BattleTypes>(table: Table<T>, startsAtOnce = false): Show {
  const { language } = useLanguage();
  const { session } = table;
  const playback = useMemo(() => new Playback(session, session.narrator(language)), [session, table.beat]);
  const playing = useRef(startsAtOnce ? session : undefined);
  const [speed, setSpeed] = useState(1);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const run = (game: Session<T> | undefined): void => {
    playing.current = game;
    redraw();
  };
  const advance = (blows: number): void => {
    if (playback.end) return;
    playback.advance(blows);
    table.save();
  };

  const running = playing.current === session && !playback.end;
  const formation = formationOf(playback);
  const beat = BLOW_MS / speed;
  const isCrowd = formation.kind === 'crowd';
  useEffect(() => {
    if (!running) return undefined;
    const tick = (): void => {
      if (playing.current !== table.session) return;
      advance(isCrowd ? Math.ceil(playback.living * CROWD_PACE * speed) : 1);
      redraw();
    };
    return afterPause(isCrowd ? CROWD_FRAME_MS : playback.strike ? beat : beat / 2, tick);
  }, [running, playback, playback.blows, speed]);

  const jump = (blows: number): void => {
    advance(blows);
    run(undefined);
  };
  const toggle = (): void => {
    if (playback.end) table.rewind(rewound(session));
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
