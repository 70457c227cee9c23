import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { ROUNDS, ROUNDS_FIELD } from '../../games/tournament/defaults.ts';
import { about, valueOrFault } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';
import { COMPUTERS_FIELD, SECONDS_FIELD } from '../../views/rooms/fields.ts';
import type { RoomSettings, TournamentRoom } from '../../views/rooms/schemas.ts';
import { Tick } from '../kit/controls.tsx';
import type { RoomProps } from './join.tsx';
import { RecoveryLink } from './recovery.tsx';
import { RequestDialog } from './request.tsx';

type NumberKey = 'rounds' | 'seconds' | 'computers';

const NUMBERS: Readonly<Record<NumberKey, { field: Field; label: Localized; about: Localized }>> = {
  rounds: {
    field: ROUNDS_FIELD,
    label: { ru: 'Раундов', en: 'Rounds' },
    about: { ru: `от 1 до ${ROUNDS.most}`, en: `1 to ${ROUNDS.most}` },
  },
  seconds: {
    field: SECONDS_FIELD,
    label: { ru: 'Секунд на выбор', en: 'Seconds for a pick' },
    about: { ru: '0 — ждать всех', en: '0 waits for everyone' },
  },
  computers: {
    field: COMPUTERS_FIELD,
    label: { ru: 'Компьютеров', en: 'Computer players' },
    about: { ru: 'играют наравне со всеми', en: 'they play like anyone else' },
  },
};

export function computersIn({ players }: TournamentRoom): number {
  return players.filter(({ isComputer }) => isComputer).length;
}

interface SettingsDialogProps extends RoomProps<TournamentRoom> {
  /** The room's link as others open it. */
  readonly link: string | undefined;
  readonly onClose: () => void;
}

/** Sends only what was touched, so that it undoes nothing done meanwhile in another tab. */
export function SettingsDialog({ room, connection, link, onClose }: SettingsDialogProps): VNode {
  const { say } = useLanguage();
  const [typed, setTyped] = useState<Partial<Record<NumberKey, string>>>({});
  const [isOpen, setIsOpen] = useState<boolean>();
  const values = { rounds: room.tournament.lastRound, seconds: room.clock.seconds, computers: computersIn(room) };
  const keys = keysOf(NUMBERS).filter((key) => room.phase === 'lobby' || key === 'seconds');
  const save = async (): Promise<{ text: Localized } | undefined> => {
    const settings: RoomSettings = { isOpen };
    for (const key of keys) {
      const [{ field, label }, text] = [NUMBERS[key], typed[key]];
      const value = text === undefined ? undefined : valueOrFault(field, text);
      if (typeof value === 'object') return { text: about(label, value) };
      settings[key] = value;
    }
    return connection.send('/settings', settings);
  };
  return (
    <RequestDialog
      title={say({ ru: 'Настройки', en: 'Settings' })}
      action={{ ru: 'Сохранить', en: 'Save' }}
      send={save}
      onClose={onClose}
    >
      <div class="room-numbers">
        {keys.map((key) => (
          <label key={key} class="field">
            {say(NUMBERS[key].label)}
            <input
              inputMode="numeric"
              autocomplete="off"
              value={typed[key] ?? values[key]}
              onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })}
            />
            <small>{say(NUMBERS[key].about)}</small>
          </label>
        ))}
      </div>
      <Tick isOn={isOpen ?? room.isOpen} onChange={setIsOpen}>
        {say({ ru: 'Вход открыт для новых игроков', en: 'The door is open to newcomers' })}
      </Tick>
      <RecoveryLink room={room} link={link} />
    </RequestDialog>
  );
}
