// What stands around a draft for two: its lobby, and its host's tools.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatList } from '../../engine/format.ts';
import { useLanguage } from '../../views/language.ts';
import { roomPath } from '../../views/rooms/codes.ts';
import type { DraftRoom } from '../../views/rooms/schemas.ts';
import { Button } from '../kit/controls.tsx';
import { Invitation, LinkField, useAddress } from './invitation.tsx';
import type { RoomProps } from './join.tsx';
import { RecoveryLink } from './recovery.tsx';
import { SeatsDialog } from './seats.tsx';

export function DraftLobby({ room }: { room: DraftRoom }): VNode {
  const { language, say } = useLanguage();
  const address = useAddress(room);
  const names = formatList(
    room.players.map(({ name }) => name),
    language,
  );
  return (
    <div class="panel stack room-card">
      <h2>{say({ ru: 'Ждём соперника', en: 'Waiting for an opponent' })}</h2>
      <p class="name" role="status">
        {names && say({ ru: `За столом: ${names}. `, en: `Seated: ${names}. ` })}
        {say({
          ru: 'Игра начнётся сама, когда сядут двое.',
          en: 'The game starts by itself when two are seated.',
        })}
      </p>
      <LinkField
        label={
          address.link
            ? { ru: 'Отправьте эту ссылку', en: 'Send this link' }
            : { ru: 'Ссылка для другого браузера на этом компьютере', en: 'Link for another browser here' }
        }
        link={address.link ?? location.origin + roomPath(room.code)}
      />
      <Invitation code={room.code} address={address} />
    </div>
  );
}

export function DraftHostTools({ room, connection }: RoomProps<DraftRoom>): VNode {
  const { say } = useLanguage();
  const [isOpen, setIsOpen] = useState(false);
  const { link } = useAddress(room);
  return (
    <div class="room-tools">
      <Button kind="quiet" icon="game-icons:three-friends" onClick={() => setIsOpen(true)}>
        {say({ ru: 'Игроки и восстановление', en: 'Players and recovery' })}
      </Button>
      {isOpen && (
        <SeatsDialog room={room} connection={connection} onClose={() => setIsOpen(false)}>
          <RecoveryLink room={room} link={link} />
        </SeatsDialog>
      )}
    </div>
  );
}
