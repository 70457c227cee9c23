// The link that moves the host's role to another browser: where it is shown, and where it is opened.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { RECOVERY_FRAGMENT, roomPath } from '../../views/rooms/codes.ts';
import type { RoomView } from '../../views/rooms/schemas.ts';
import { Button } from '../kit/controls.tsx';
import type { Connection } from './connection.ts';
import { LinkField } from './invitation.tsx';
import { useRequest } from './request.tsx';

/** The key is not in the page until it is asked for, since the page may be on a projector. */
export function RecoveryLink({ room, link }: { room: RoomView; link: string | undefined }): VNode {
  const { say } = useLanguage();
  const [isShown, setIsShown] = useState(false);
  const label = { ru: 'Ссылка для восстановления', en: 'Recovery link' };
  const whole = (link ?? location.origin + roomPath(room.code)) + RECOVERY_FRAGMENT + room.you.recoveryKey;
  return (
    <div class="stack room-aside">
      <p>
        {say({
          ru: 'Ссылка для восстановления один раз переносит роль ведущего в другой браузер. Не показывайте её на проекторе: ведущим станет тот, кто её откроет.',
          en: "The recovery link moves the host's role to another browser, once. Keep it off the projector: whoever opens it becomes the host.",
        })}
      </p>
      <div>
        <Button kind="quiet" icon="game-icons:key" onClick={() => setIsShown(!isShown)}>
          {say(isShown ? { ru: 'Скрыть ссылку', en: 'Hide the link' } : { ru: 'Показать ссылку', en: 'Show the link' })}
        </Button>
      </div>
      {isShown && <LinkField label={label} link={whole} />}
    </div>
  );
}

interface TakeOverProps {
  readonly connection: Connection;
  readonly recoveryKey: string;
  readonly onDone: () => void;
}

/** Opening the link changes nothing, so a messenger's preview cannot spend it. */
export function TakeOver({ connection, recoveryKey, onDone }: TakeOverProps): VNode {
  const { say } = useLanguage();
  const { isBusy, fault, run } = useRequest();
  const take = async (): Promise<void> => {
    if (await run(() => connection.send('/recover', { key: recoveryKey }))) onDone();
  };
  return (
    <div class="panel stack room-card">
      <h2>{say({ ru: 'Вести игру отсюда?', en: 'Host from here?' })}</h2>
      <p>
        {say({
          ru: 'Роль ведущего и его место в игре перейдут в этот браузер, а прежний их потеряет. Второй раз эта ссылка не сработает.',
          en: "The host's role and seat move to this browser, and the earlier one loses them. This link will not work again.",
        })}
      </p>
      <Fault text={fault} />
      <Button kind="primary" icon="game-icons:key" off={isBusy} onClick={take}>
        {say({ ru: 'Стать ведущим', en: 'Become the host' })}
      </Button>
      <Button kind="quiet" onClick={onDone}>
        {say({ ru: 'Не надо', en: 'Not now' })}
      </Button>
    </div>
  );
}
