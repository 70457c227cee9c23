import './invitation.css';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import { ROOMS_PATH } from '../../views/rooms/codes.ts';
import type { RoomView } from '../../views/rooms/schemas.ts';
import { Button, copyLink } from '../kit/controls.tsx';

/** In modules, as the QR standard asks. */
const QUIET_ZONE = 4;

export interface Address {
  /** None while the site listens on this computer only. */
  readonly link: string | undefined;
  /** What to type before the code. */
  readonly short: string | undefined;
  /** Goes to the next, if the computer has several. */
  readonly change: (() => void) | undefined;
}

export function useAddress({ invitations }: RoomView): Address {
  const { language } = useLanguage();
  const [changes, setChanges] = useState(0);
  const link = invitations[changes % invitations.length];
  return {
    // A newcomer gets Russian unless the link says otherwise.
    link: link && (language === 'ru' ? link : `${link}?lang=${language}`),
    short: link && new URL(link).host + ROOMS_PATH,
    change: invitations.length > 1 ? () => setChanges(changes + 1) : undefined,
  };
}

function QrCode({ link }: { link: string }): VNode {
  const { say } = useLanguage();
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: 'M', border: QUIET_ZONE });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [link]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={`${say({ ru: 'QR-код', en: 'QR code' })}: ${link}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

function LocalOnly(): VNode {
  const { say } = useLanguage();
  return (
    <div class="notice local-only">
      <strong>
        {say({
          ru: 'Пока сайт открыт только на этом компьютере.',
          en: 'So far the site is open on this computer only.',
        })}
      </strong>
      {say({
        ru: 'Чтобы впустить остальных, остановите сервер (Ctrl+C) и запустите его так:',
        en: 'To let the others in, stop the server (Ctrl+C) and run:',
      })}
      <code>npm start -- serve --host 0.0.0.0</code>
      {say({
        ru: 'Комната сохранится, а здесь появится QR-код.',
        en: 'The room will be kept, and a QR code will appear here.',
      })}
    </div>
  );
}

/** The three ways in: the address, the code and the QR code. */
export function Invitation({ code, address }: { code: string; address: Address }): VNode {
  const { say } = useLanguage();
  return (
    <div class="invitation">
      {address.short && <strong class="invitation-address name">{address.short}</strong>}
      <p>
        <span class="visually-hidden">{say({ ru: 'Код комнаты: ', en: 'Room code: ' })}</span>
        <strong class="room-code">{code}</strong>
      </p>
      {address.link ? <QrCode link={address.link} /> : <LocalOnly />}
      {address.change && (
        <Button kind="quiet" icon="game-icons:cycle" onClick={address.change}>
          {say({ ru: 'Не открывается? Другой адрес', en: 'Does not open? Try another address' })}
        </Button>
      )}
    </div>
  );
}

export function LinkField({ label, link }: { label: Localized; link: string }): VNode {
  const { say } = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState<Localized>();
  return (
    <div class="link-field">
      <label class="field">
        {say(label)}
        <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button onClick={() => field.current && void copyLink(field.current).then(setMessage)}>
        {say({ ru: 'Скопировать', en: 'Copy' })}
      </Button>
      <small role="status">{message && say(message)}</small>
    </div>
  );
}
