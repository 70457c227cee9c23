import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fighterCount } from '../../games/arena/defaults.ts';
import { COUNT_FIELD } from '../../games/arena/fields.ts';
import type { ArenaSettings, ArenaTypes } from '../../games/arena/types.ts';
import { readValue } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';
import { NewGameDialog } from '../kit/new-game-dialog.tsx';
import type { Table } from '../kit/table.ts';
import { givenSettings, OwnRoster, type Setup } from './own-roster.tsx';

export function NewBattle({ table, setup }: { table: Table<ArenaTypes>; setup: Setup }): VNode {
  const { say } = useLanguage();
  const [count, setCount] = useState('');
  const [elves, setElves] = useState<boolean>();
  const given = setup.reader.reading?.scenario?.settings;
  const settings = (): ArenaSettings => ({
    ...givenSettings(setup),
    ...(count.trim() && { count: readValue(COUNT_FIELD, count) }),
    ...(elves !== undefined && { elves }),
  });
  return (
    <NewGameDialog table={table} settings={settings} onClose={setup.close}>
      <label class="field">
        {say({ ru: 'Число бойцов', en: 'Number of fighters' })}
        <input
          inputMode="numeric"
          placeholder={String(given?.count ?? (given?.fighters?.length || fighterCount))}
          value={count}
          onInput={(event) => setCount(event.currentTarget.value)}
        />
      </label>
      <label class="tick">
        <input
          type="checkbox"
          checked={elves ?? given?.elves ?? false}
          onChange={(event) => setElves(event.currentTarget.checked)}
        />
        {say({ ru: 'Позвать эльфов: они уклоняются от ударов', en: 'Invite the elves, who dodge blows' })}
      </label>
      <OwnRoster setup={setup} game={table.session.game} />
    </NewGameDialog>
  );
}
