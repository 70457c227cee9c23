import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import { Dialog } from '../kit/dialog.tsx';
import type { Refused } from './connection.ts';

export type Send = () => Promise<Pick<Refused, 'text'> | undefined>;

export interface Requester {
  readonly isBusy: boolean;
  /** Why the last request was refused. */
  readonly fault: Localized | undefined;
  /** Does nothing while another is on its way. Resolves to whether it was granted. */
  run(send: Send): Promise<boolean>;
}

export function useRequest(): Requester {
  const isSending = useRef(false);
  const [state, setState] = useState<Omit<Requester, 'run'>>({ isBusy: false, fault: undefined });
  const run = async (send: Send): Promise<boolean> => {
    if (isSending.current) return false;
    isSending.current = true;
    setState({ isBusy: true, fault: undefined });
    const refusal = await send();
    isSending.current = false;
    setState({ isBusy: false, fault: refusal?.text });
    return !refusal;
  };
  return { ...state, run };
}

interface RequestDialogProps {
  readonly title: string;
  readonly action: Localized;
  readonly send: Send;
  /** What is to be sent. A refusal is shown only until this changes. */
  readonly subject?: unknown;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A form that closes once the server has granted it, and otherwise says why not. */
export function RequestDialog({ title, action, send, subject, onClose, children }: RequestDialogProps): VNode {
  const { say } = useLanguage();
  const { fault, run } = useRequest();
  const body = useRef<HTMLDivElement>(null);
  const sent = useRef(subject);
  const shown = fault && sent.current === subject ? say(fault) : undefined;
  const submit = (): boolean => {
    sent.current = subject;
    void run(send).then((isGranted) => isGranted && body.current?.closest('dialog')?.close());
    return false;
  };
  return (
    <Dialog title={title} action={say(action)} fault={shown} onSubmit={submit} onClose={onClose}>
      <div ref={body} class="stack">
        {children}
      </div>
    </Dialog>
  );
}
