import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Button } from './controls.tsx';

interface DialogProps {
  readonly title: string;
  /** The words on the main button, if there is one. */
  readonly action?: string;
  /** Why the form was not accepted. */
  readonly fault?: string | undefined;
  /** Returns whether the dialog may close. */
  readonly onSubmit?: () => boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal form, open for as long as it is rendered. On closing, the browser returns the focus to where it was. */
export function Dialog({ title, action, fault, onSubmit, onClose, children }: DialogProps): VNode {
  const { say } = useLanguage();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    dialog.current?.close();
    onClose();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (onSubmit?.()) close();
  };
  // The browser tells of the closing a moment later, when another dialog may have taken this one's place.
  return (
    <dialog
      ref={dialog}
      class="panel dialog"
      aria-labelledby={titleId}
      tabIndex={-1}
      onClose={() => dialog.current && onClose()}
    >
      <form class="stack" noValidate onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="row dialog-foot">
          <div role="alert">{fault && <p class="notice error">{fault}</p>}</div>
          {action && (
            <button type="submit" class="button primary">
              {action}
            </button>
          )}
          <Button onClick={close}>{say({ ru: 'Закрыть', en: 'Close' })}</Button>
        </div>
      </form>
    </dialog>
  );
}
