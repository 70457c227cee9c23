// What a host may do about one player.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fold, type Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import type { RoomView, SeatView } from '../../views/rooms/schemas.ts';
import { Button } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { NameField, type RoomProps } from './join.tsx';
import { RequestDialog } from './request.tsx';
import { SeatName } from './standings.tsx';

const SEARCH_FROM = 12;

const DEEDS = {
  rename: { ru: 'Переименовать', en: 'Rename' },
  release: { ru: 'Передать место', en: 'Hand over' },
  remove: { ru: 'Убрать', en: 'Remove' },
};

interface Errand {
  readonly deed: keyof typeof DEEDS;
  readonly seat: SeatView;
}

const RELEASING: Localized = {
  ru: 'Это для игрока, который сменил телефон или браузер. Место вместе с очками получит тот, кто следующим войдёт под этим именем, даже если вход закрыт.',
  en: 'This is for a player who has changed phone or browser. Whoever next joins under this name gets the seat and its points, even through a closed door.',
};

function removing({ kind, phase }: RoomView): Localized {
  if (phase === 'lobby') return { ru: 'Место игрока освободится.', en: "The player's seat will be freed." };
  return kind === 'draft'
    ? {
        ru: 'Игрок потеряет место, а начатую игру за него доиграет жребий.',
        en: 'The player loses the seat, and chance finishes a game that is under way.',
      }
    : {
        ru: 'Игрок выйдет из турнира и пропадёт из таблицы. Вернуть его очки будет нельзя.',
        en: 'The player leaves the tournament and the table. Their points cannot be brought back.',
      };
}

function ErrandDialog({ room, connection, deed, seat, onClose }: RoomProps & Errand & { onClose: () => void }): VNode {
  const { say } = useLanguage();
  const [name, setName] = useState(seat.name);
  return (
    <RequestDialog
      title={`${say(DEEDS[deed])}: ${seat.name}`}
      action={DEEDS[deed]}
      send={() => connection.send(`/players/${seat.id}/${deed}`, deed === 'rename' ? { name } : {})}
      onClose={onClose}
    >
      {deed === 'rename' ? (
        <NameField label={{ ru: 'Новое имя', en: 'New name' }} name={name} onInput={setName} />
      ) : (
        <p>{say(deed === 'release' ? RELEASING : removing(room))}</p>
      )}
    </RequestDialog>
  );
}

interface SeatsDialogProps extends RoomProps {
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function SeatsDialog({ room, connection, onClose, children }: SeatsDialogProps): VNode {
  const { language, say } = useLanguage();
  const [errand, setErrand] = useState<Errand>();
  const [sought, setSought] = useState('');
  const players: readonly SeatView[] = room.players;
  const seats = players
    .filter(({ name }) => fold(name).includes(fold(sought)))
    .sort((a, b) => Number(a.isComputer) - Number(b.isComputer) || a.name.localeCompare(b.name, language));
  const offer = (deed: Errand['deed'], seat: SeatView): VNode => (
    <Button kind="quiet" onClick={() => setErrand({ deed, seat })}>
      {say(DEEDS[deed])}
      <span class="visually-hidden"> {seat.name}</span>
    </Button>
  );
  return (
    <>
      <Dialog title={say({ ru: 'Игроки', en: 'Players' })} onClose={onClose}>
        {(players.length >= SEARCH_FROM || sought) && (
          <label class="field">
            {say({ ru: 'Найти по имени', en: 'Find by name' })}
            <input type="search" value={sought} onInput={(event) => setSought(event.currentTarget.value)} />
          </label>
        )}
        {seats.length === 0 && <p class="muted">{say({ ru: 'Никого нет.', en: 'There is nobody.' })}</p>}
        <ul class="seats">
          {seats.map((seat) => (
            <li key={seat.id} class="row">
              <SeatName seat={seat} />
              {seat.isReleased && (
                <span class="badge">{say({ ru: 'ждёт входа под этим именем', en: 'waits to be claimed' })}</span>
              )}
              <span class="row">
                {offer('rename', seat)}
                {!seat.isComputer && !seat.isReleased && seat.id !== room.you.player && offer('release', seat)}
                {(room.kind === 'draft' || room.phase !== 'over') && offer('remove', seat)}
              </span>
            </li>
          ))}
        </ul>
        {children}
      </Dialog>
      {errand && <ErrandDialog room={room} connection={connection} {...errand} onClose={() => setErrand(undefined)} />}
    </>
  );
}
