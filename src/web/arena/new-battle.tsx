import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { fighterCount } from '../../games/arena/defaults.ts';
import { COUNT_FIELD } from '../../games/arena/fields.ts';
import type { ArenaSettings, ArenaTypes } from '../../games/arena/types.ts';
import { readValue } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';
import { Tick } from '../kit/controls.tsx';
import { NewGameDialog } from '../kit/new-game-dialog.tsx';
import type { Table } from '../kit/table.ts';
import { useKeptCast } from './kept-cast.tsx';
import { givenSettings, OwnRoster, type Setup } from './own-roster.tsx';

export function NewBattle({ table, setup }: { table: Table<ArenaTypes>; setup: Setup }): VNode {
  const { say } = useLanguage();
  const [count, setCount] = useState('');
  const [elves, setElves] = useState<boolean>();
  const [kept, ticks] = useKeptCast(table, setup);
  const given = { ...kept, ...setup.reader.reading?.scenario?.settings };
  const settings = (): ArenaSettings => ({
    ...kept,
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
          placeholder={String(given.count ?? (given.fighters?.length || fighterCount))}
          value={count}
          onInput={(event) => setCount(event.currentTarget.value)}
        />
      </label>
      <Tick isOn={elves ?? given.elves ?? false} onChange={setElves}>
        {say({ ru: 'Позвать эльфов: они уклоняются от ударов', en: 'Invite the elves, who dodge blows' })}
      </Tick>
      {ticks}
      <OwnRoster kept={kept} setup={setup} game={table.session.game} />
    </NewGameDialog>
  );
}
