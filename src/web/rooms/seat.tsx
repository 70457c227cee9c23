import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import { Button } from '../kit/controls.tsx';
import type { RoomProps } from './join.tsx';
import { RequestDialog, useRequest } from './request.tsx';

/** In mid-game it asks first, since chance then picks for the player. */
export function LeaveButton({ room, connection }: RoomProps): VNode {
  const { say } = useLanguage();
  const [isAsking, setAsking] = useState(false);
  const { isBusy, fault, run } = useRequest();
  const leave = { ru: 'Выйти из игры', en: 'Leave the game' };
  const send = (): ReturnType<typeof connection.send> => connection.send('/leave');
  const press = (): void => (room.phase === 'playing' ? setAsking(true) : void run(send));
  return (
    <>
      <Button kind="quiet" icon="game-icons:exit-door" off={isBusy} onClick={press}>
        {say(leave)}
      </Button>
      <Fault text={fault} />
      {isAsking && (
        <RequestDialog title={`${say(leave)}?`} action={leave} send={send} onClose={() => setAsking(false)}>
          <p>
            {say({
              ru: 'Выбирать за вас будет жребий. Место останется вашим, и на него можно вернуться.',
              en: 'Chance will pick for you. The seat stays yours, and you can come back to it.',
            })}
          </p>
        </RequestDialog>
      )}
    </>
  );
}

export function ReturnButton({ name, connection }: Pick<RoomProps, 'connection'> & { name: string }): VNode {
  const { say } = useLanguage();
  const { isBusy, fault, run } = useRequest();
  return (
    <>
      <Button kind="primary" off={isBusy} onClick={() => run(() => connection.send('/players', { name }))}>
        {say({ ru: 'Вернуться в игру', en: 'Come back' })}
      </Button>
      <Fault text={fault} />
    </>
  );
}
