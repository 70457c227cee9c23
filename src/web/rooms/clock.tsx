import './clock.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import type { TournamentRoom } from '../../views/rooms/schemas.ts';
import type { Connection } from './connection.ts';

const TICK_MS = 200;
const HURRY_SECONDS = 5;

function timeText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The time left for a pick. A screen reader is told only of a pause, and once that time is short. */
export function Countdown({ room, connection }: { room: TournamentRoom; connection: Connection }): VNode | null {
  const { say } = useLanguage();
  const { endsAt, left, isPaused } = room.clock;
  const secondsLeft = (): number | undefined => {
    const rest = endsAt === null ? left : endsAt - connection.now();
    return rest === null ? undefined : Math.max(0, Math.ceil(rest / 1000));
  };
  const [, tick] = useState<number>();
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(() => tick(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);

  const seconds = secondsLeft();
  if (seconds === undefined) return null;
  const isShort = !isPaused && seconds <= HURRY_SECONDS;
  return (
    <span class="countdown" data-short={isShort || undefined}>
      <Icon name={isPaused ? 'game-icons:pause-button' : 'game-icons:sands-of-time'} />
      <span role="timer" aria-label={say({ ru: 'Осталось времени', en: 'Time left' })}>
        {timeText(seconds)}
      </span>
      <span role="status" class={isPaused ? 'countdown-pause' : 'visually-hidden'}>
        {isPaused && say({ ru: 'пауза', en: 'paused' })}
        {isShort && room.own && !room.own.pick && say({ ru: 'Время на исходе', en: 'Time is running out' })}
      </span>
    </span>
  );
}
