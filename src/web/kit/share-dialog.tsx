import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameRecord } from '../../engine/record.ts';
import { useLanguage } from '../../views/language.ts';
import { copyLink } from './controls.tsx';
import { Dialog } from './dialog.tsx';
import { linkTo } from './links.ts';

const ABOUT = {
  ru: 'В ссылке вся игра: кто её откроет, продолжит с этого хода.',
  en: 'The link holds the whole game: whoever opens it carries on from this move.',
};

export function ShareDialog({ record, onClose }: { record: () => GameRecord; onClose: () => void }): VNode {
  const { say } = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState(ABOUT);
  const [link, setLink] = useState<string>();
  useLayoutEffect(() => void linkTo(record()).then(setLink), []);
  useLayoutEffect(() => field.current?.focus(), [link]);
  const copy = (): boolean => {
    if (field.current) void copyLink(field.current).then(setMessage);
    return false;
  };
  return (
    <Dialog
      title={say({ ru: 'Поделиться игрой', en: 'Share the game' })}
      action={say({ ru: 'Скопировать', en: 'Copy' })}
      onSubmit={copy}
      onClose={onClose}
    >
      {link && (
        <label class="field">
          {say({ ru: 'Ссылка', en: 'Link' })}
          <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <p role="status">{say(message)}</p>
    </Dialog>
  );
}
