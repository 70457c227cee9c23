import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { PLAYERS } from '../../games/tournament/defaults.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import type { RoomView } from '../../views/rooms/schemas.ts';
import { Button } from '../kit/controls.tsx';
import type { Connection } from './connection.ts';
import { lastVisitTo, type Visit } from './recent.ts';
import { useRequest } from './request.tsx';

export interface RoomProps<Room extends RoomView = RoomView> {
  readonly room: Room;
  readonly connection: Connection;
}

/** Why a newcomer cannot get a seat, if that is so. */
export function obstacleIn(room: RoomView): Localized | undefined {
  const door = room.isOpen ? undefined : { ru: 'Ведущий закрыл вход.', en: 'The host has closed the door.' };
  if (room.kind === 'draft') {
    const isFull = room.phase === 'playing' || room.players.length > 1;
    return isFull ? { ru: 'Оба места заняты.', en: 'Both seats are taken.' } : door;
  }
  if (room.phase === 'over') return { ru: 'Турнир окончен.', en: 'The tournament is over.' };
  if (room.tournament.round >= room.tournament.lastRound) {
    return { ru: 'Идёт последний раунд: вступать уже поздно.', en: 'The last round is on: it is too late to join.' };
  }
  return room.players.length < PLAYERS.most ? door : { ru: 'Свободных мест нет.', en: 'The room is full.' };
}

export function hasReleasedSeat({ players }: RoomView): boolean {
  return players.some(({ isReleased }) => isReleased);
}

export function canBeJoined(room: RoomView): boolean {
  return !obstacleIn(room) || hasReleasedSeat(room);
}

interface NameFieldProps {
  readonly label: Localized;
  readonly name: string;
  readonly fault?: Localized | undefined;
  readonly onInput: (name: string) => void;
}

export function NameField({ label, name, fault, onInput }: NameFieldProps): VNode {
  const { say } = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const faultId = useId();
  useLayoutEffect(() => field.current?.focus(), [fault]);
  return (
    <>
      <label class="field">
        {say(label)}
        <input
          ref={field}
          value={name}
          maxLength={LIMITS.nameLength}
          autocomplete="off"
          autocapitalize="words"
          enterKeyHint="go"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      {fault && (
        <div id={faultId}>
          <Fault text={fault} />
        </div>
      )}
    </>
  );
}

export const YOUR_NAME: Localized = { ru: 'Ваше имя', en: 'Your name' };

/** Why a browser that had a part in the room is at its door again. */
function lossSince(visit: Visit | undefined, { you, players }: RoomView): Localized | undefined {
  if (you.wasRemoved) return { ru: 'Ведущий убрал вас из игры.', en: 'The host has removed you from the game.' };
  if (visit?.isHost && !you.isHost) {
    return {
      ru: 'Этот браузер больше не ведёт игру. Если роль ведущего перешла в другой браузер, возьмите там новую ссылку для восстановления и откройте её здесь.',
      en: 'This browser no longer hosts the game. If the role has moved to another, a new recovery link from there brings it back.',
    };
  }
  const seat = players.find(({ name, isReleased }) => name === visit?.name && !isReleased);
  return (
    seat && {
      ru: `Место «${seat.name}» перешло в другой браузер, или здесь стёрлись cookie. Чтобы играть отсюда, попросите ведущего передать его вам.`,
      en: `The seat "${seat.name}" has moved to another browser, or this one has lost its cookie. To play from here, ask the host to hand it over.`,
    }
  );
}

export function JoinForm({ room, connection, onWatch }: RoomProps & { onWatch?: () => void }): VNode {
  const { say } = useLanguage();
  const [visit] = useState(() => lastVisitTo(room.code));
  const [name, setName] = useState(visit?.name ?? '');
  const { isBusy, fault, run } = useRequest();
  const obstacle = obstacleIn(room);
  const loss = lossSince(visit, room);
  const canJoin = canBeJoined(room);
  const join = (event: Event): void => {
    event.preventDefault();
    void run(() => connection.send('/players', { name }));
  };
  return (
    <form class="panel stack room-card" noValidate onSubmit={join}>
      {loss && (
        <p class="notice" role="alert">
          {say(loss)}
        </p>
      )}
      {obstacle && <p class="notice">{say(obstacle)}</p>}
      {hasReleasedSeat(room) && (
        <p>
          {say({
            ru: 'Если ведущий передаёт вам ваше место, введите прежнее имя.',
            en: 'If the host is handing your seat back to you, type the name that you had.',
          })}
        </p>
      )}
      {canJoin && (
        <>
          <NameField label={YOUR_NAME} name={name} fault={fault} onInput={setName} />
          <button type="submit" class="button primary" aria-disabled={isBusy}>
            {say({ ru: 'Играть', en: 'Join' })}
          </button>
        </>
      )}
      {onWatch && (
        <Button kind={canJoin ? 'quiet' : 'primary'} icon="game-icons:spyglass" onClick={onWatch}>
          {say({ ru: 'Только смотреть', en: 'Just watch' })}
        </Button>
      )}
    </form>
  );
}
