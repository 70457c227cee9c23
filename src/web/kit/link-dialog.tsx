import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import { copyLink } from './controls.tsx';
import { Dialog } from './dialog.tsx';

interface LinkDialogProps {
  readonly title: string;
  readonly about: Localized;
  /** Called once, as the dialog opens. */
  readonly makeLink: () => Promise<string>;
  readonly doubtsAbout?: (link: string) => readonly Localized[];
  readonly onClose: () => void;
}

/** Shows a link, and copies it. */
export function LinkDialog({ title, about, makeLink, doubtsAbout, onClose }: LinkDialogProps): VNode {
  const { say } = useLanguage();
  const field = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState(about);
  const [link, setLink] = useState<string>();
  useLayoutEffect(() => void makeLink().then(setLink), []);
  useLayoutEffect(() => field.current?.focus(), [link]);
  const copy = (): boolean => {
    if (field.current) void copyLink(field.current).then(setMessage);
    return false;
  };
  return (
    <Dialog title={title} action={say({ ru: 'Скопировать', en: 'Copy' })} onSubmit={copy} onClose={onClose}>
      {link && (
        <label class="field">
          {say({ ru: 'Ссылка', en: 'Link' })}
          <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      <p role="status">{say(message)}</p>
      {link &&
        doubtsAbout?.(link).map((doubt) => (
          <small key={doubt.en} class="muted">
            {say(doubt)}
          </small>
        ))}
    </Dialog>
  );
}
