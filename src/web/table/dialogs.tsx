import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import { useLanguage } from '../../views/language.ts';
import { Dialog } from '../kit/dialog.tsx';
import { LinkDialog } from '../kit/link-dialog.tsx';
import { linkTo } from '../kit/links.ts';
import type { TableProps } from './table.ts';

interface NewGameProps<T extends GameTypes> extends TableProps<T> {
  /** Reads the form. A TiltyardError from it, or from the game's own checks, is shown in the dialog. */
  readonly settings?: () => T['settings'];
  /** The game's own fields. */
  readonly children?: ComponentChildren;
}

export function NewGameDialog<T extends GameTypes>({ table, settings, children }: NewGameProps<T>): VNode {
  const { say } = useLanguage();
  const [seed, setSeed] = useState('');
  const [fault, setFault] = useState<string>();
  const start = (): boolean => {
    try {
      table.start(settings?.() ?? {}, seed);
      return true;
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      setFault(say(error.text));
      return false;
    }
  };
  return (
    <Dialog
      title={say({ ru: 'Новая игра', en: 'New game' })}
      action={say({ ru: 'Начать', en: 'Start' })}
      fault={fault}
      onSubmit={start}
      onClose={() => table.ask(undefined)}
    >
      {children}
      <label class="field">
        {say({ ru: 'Код игры', en: 'Seed' })}
        <input value={seed} autocomplete="off" onInput={(event) => setSeed(event.currentTarget.value)} />
        <small>
          {say({
            ru: 'Можно не заполнять. С тем же кодом выпадут те же кости.',
            en: 'Optional. The same seed rolls the same dice.',
          })}
        </small>
      </label>
    </Dialog>
  );
}

const ABOUT = {
  ru: 'В ссылке вся игра: кто её откроет, продолжит с этого хода.',
  en: 'The link holds the whole game: whoever opens it carries on from this move.',
};

export function ShareDialog<T extends GameTypes>({ table }: TableProps<T>): VNode {
  const { say } = useLanguage();
  return (
    <LinkDialog
      title={say({ ru: 'Поделиться игрой', en: 'Share the game' })}
      about={ABOUT}
      makeLink={() => linkTo(table.session.record())}
      onClose={() => table.ask(undefined)}
    />
  );
}
