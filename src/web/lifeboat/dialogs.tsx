import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { keysOf } from '../../engine/lists.ts';
import { listOfNames } from '../../engine/names.ts';
import { LIFEBOAT_QUESTIONS } from '../../games/lifeboat/commands.ts';
import { voyage } from '../../games/lifeboat/defaults.ts';
import { explainLifeboat } from '../../games/lifeboat/narrator.ts';
import { moveRefusal } from '../../games/lifeboat/refusals.ts';
import { VOYAGE_FIELDS } from '../../games/lifeboat/settings.ts';
import type { LifeboatSettings, LifeboatTypes } from '../../games/lifeboat/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Choices, Tick } from '../kit/controls.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { NewGameDialog } from '../kit/new-game-dialog.tsx';
import { editsBetween, NumberFields, readEdits } from '../kit/number-fields.tsx';
import type { Table } from '../kit/table.ts';
import { hasOwnCrew, MODES } from './words.ts';

interface DialogProps {
  readonly table: Table<LifeboatTypes>;
  readonly onClose: () => void;
}

export function NewBoat({ table, onClose }: DialogProps): VNode {
  const { language, say } = useLanguage();
  const { setup } = table.session;
  const [rules, setRules] = useState(setup.rules);
  const [edits, setEdits] = useState(editsBetween(VOYAGE_FIELDS, voyage, setup, language));
  const [keepsCrew, setKeepsCrew] = useState(true);
  const keys = keysOf(VOYAGE_FIELDS);
  const settings = (): LifeboatSettings => ({
    rules,
    ...(keepsCrew && { crew: setup.crew }),
    ...(rules === 'voyage' && readEdits(VOYAGE_FIELDS, keys, edits)),
  });
  return (
    <NewGameDialog table={table} settings={settings} onClose={onClose}>
      <Choices legend={say({ ru: 'Правила', en: 'Rules' })} choices={MODES} value={rules} onChange={setRules} />
      {rules === 'voyage' && (
        <div class="fields voyage-fields">
          <NumberFields fields={VOYAGE_FIELDS} keys={keys} values={voyage} edits={edits} onChange={setEdits} />
        </div>
      )}
      {hasOwnCrew(setup) && (
        <Tick isOn={keepsCrew} onChange={setKeepsCrew}>
          {say({ ru: 'Тот же экипаж', en: 'The same crew' })}:{' '}
          {say(
            listOfNames(
              setup.crew.map(({ name }) => name),
              3,
            ),
          )}
        </Tick>
      )}
    </NewGameDialog>
  );
}

export function Newcomer({ table, onClose }: DialogProps): VNode {
  const { language, say } = useLanguage();
  const [name, setName] = useState('');
  const [strength, setStrength] = useState('');
  const [fault, setFault] = useState<string>();
  const add = (): boolean => {
    const move = { type: 'add', name, strength: Number(strength.replace(/\s/g, '')) } as const;
    const refusal = moveRefusal(table.session.view(), move);
    setFault(refusal && explainLifeboat(refusal, language));
    return !refusal && table.play(move);
  };
  return (
    <Dialog
      title={say({ ru: 'Человек за бортом!', en: 'Someone in the water!' })}
      action={say({ ru: 'Взять в лодку', en: 'Take aboard' })}
      fault={fault}
      onSubmit={add}
      onClose={onClose}
    >
      <label class="field">
        {say(LIFEBOAT_QUESTIONS.name)}
        <input autocomplete="off" value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <label class="field">
        {say(LIFEBOAT_QUESTIONS.strength)}
        <input
          inputMode="numeric"
          autocomplete="off"
          value={strength}
          onInput={(event) => setStrength(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}
