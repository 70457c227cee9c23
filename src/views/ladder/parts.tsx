import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { newSeed } from '../../engine/random.ts';
import { Icon } from '../icon.tsx';
import { useLanguage } from '../language.ts';
import { PATHS } from './paths.ts';

export function Change({ by }: { by: number }): VNode {
  return <span class={by < 0 ? 'change down' : 'change up'}>({by < 0 ? `−${-by}` : `+${by}`})</span>;
}

/** In UTC, until the page's script puts it in the reader's own time. */
export function Moment({ at }: { at: string }): VNode {
  return <time dateTime={at}>{`${at.slice(0, 10)} ${at.slice(11, 16)} UTC`}</time>;
}

/** New each time that a form is drawn, so that the server knows a double click from a second request. */
export function Ticket(): VNode {
  return <input type="hidden" name="ticket" value={newSeed()} autocomplete="off" />;
}

export function FightButton({ id, label }: { id: number; label: Localized }): VNode {
  const { say } = useLanguage();
  return (
    <form method="post" action={PATHS.fight(id)}>
      <Ticket />
      <button type="submit" class="button primary">
        <Icon name="game-icons:crossed-swords" />
        {say(label)}
      </button>
    </form>
  );
}

/** The button stays hidden until the page's script can make it work. */
export function LinkField({ label, link }: { label: Localized; link: string }): VNode {
  const { say } = useLanguage();
  return (
    <div class="link-field">
      <label class="field">
        {say(label)}
        <input readOnly value={link} autocomplete="off" />
      </label>
      <button type="button" class="button" hidden>
        {say({ ru: 'Скопировать', en: 'Copy' })}
      </button>
      <small role="status" />
    </div>
  );
}
