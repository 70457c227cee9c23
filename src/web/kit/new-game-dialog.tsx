import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { GameTypes } from '../../engine/game.ts';
import { useLanguage } from '../../views/language.ts';
import { Dialog } from './dialog.tsx';
import type { Table } from './table.ts';

interface NewGameProps<T extends GameTypes> {
  readonly table: Table<T>;
  /** Reads the form. A TiltyardError from it, or from the game's own checks, is shown in the dialog. */
  readonly settings: () => T['settings'];
  readonly onClose: () => void;
  /** The game's own fields. */
  readonly children?: ComponentChildren;
}

export function NewGameDialog<T extends GameTypes>({ table, settings, onClose, children }: NewGameProps<T>): VNode {
  const { say } = useLanguage();
  const [seed, setSeed] = useState('');
  const [fault, setFault] = useState<string>();
  const start = (): boolean => {
    try {
      table.start(settings(), seed);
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
      onClose={onClose}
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
