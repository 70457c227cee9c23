import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COUNT_FIELD, TEAMS_FIELD } from '../../games/arena/fields.ts';
import { arena } from '../../games/arena/game.ts';
import { countOf } from '../../games/arena/settings.ts';
import type { ArenaSettings, ArenaTypes } from '../../games/arena/types.ts';
import { readValue } from '../../scenario/numbers.ts';
import { useLanguage } from '../../views/language.ts';
import { Tick } from '../kit/controls.tsx';
import { mount } from '../kit/mount.tsx';
import { wantsNoMotion } from '../kit/screen.ts';
import { StoredBattle } from '../ladder/stored-battle.tsx';
import { NewGameDialog } from '../table/dialogs.tsx';
import { openPage } from '../table/page.tsx';
import type { TableProps } from '../table/table.ts';
import { Toolbar } from '../table/toolbar.tsx';
import { aboutCast, useCast } from './new-game.tsx';
import { ArenaScreen } from './screen.tsx';

function NewGame({ table }: TableProps<ArenaTypes>): VNode {
  const { say } = useLanguage();
  const [count, setCount] = useState('');
  const [elves, setElves] = useState<boolean>();
  const [typedTeams, setTeams] = useState<string>();
  const cast = useCast(table);
  const teams = typedTeams ?? String(cast.shown.teams ?? '');
  const settings = (): ArenaSettings => ({
    ...cast.settings(),
    ...(count.trim() && { count: readValue(COUNT_FIELD, count) }),
    teams: teams.trim() ? readValue(TEAMS_FIELD, teams) : undefined,
    ...(elves !== undefined && { elves }),
  });
  return (
    <NewGameDialog table={table} settings={settings}>
      <div class="columns">
        <label class="field">
          {say({ ru: 'Число бойцов', en: 'Number of fighters' })}
          <input
            inputMode="numeric"
            placeholder={String(countOf(cast.shown))}
            value={count}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          {say({ ru: 'Число команд', en: 'Number of teams' })}
          <input
            inputMode="numeric"
            placeholder={say(
              cast.shown.fighters?.some(({ team }) => team)
                ? { ru: 'как в списке бойцов', en: 'as the fighters are listed' }
                : { ru: 'каждый за себя', en: 'each fights alone' },
            )}
            value={teams}
            onInput={(event) => setTeams(event.currentTarget.value)}
          />
        </label>
      </div>
      <Tick isOn={elves ?? cast.shown.elves ?? false} onChange={setElves}>
        {say({ ru: 'Позвать эльфов: они уклоняются от ударов', en: 'Invite the elves, who dodge blows' })}
      </Tick>
      {cast.fields}
    </NewGameDialog>
  );
}

/** The lab's press was already a wish to watch. It is taken out of the address, so that a reload waits. */
function takeWishToWatch(): boolean {
  const address = new URL(location.href);
  if (!address.searchParams.has('watch')) return false;
  address.searchParams.delete('watch');
  history.replaceState(null, '', address);
  return !wantsNoMotion();
}

const startsAtOnce = takeWishToWatch();

function Page({ table }: TableProps<ArenaTypes>): VNode {
  return (
    <ArenaScreen {...table.driver.screen} startsAtOnce={startsAtOnce}>
      <Toolbar table={table} />
    </ArenaScreen>
  );
}

const battle = new URLSearchParams(location.search).get('battle');

if (battle !== null) mount(<StoredBattle id={battle} />);
else void openPage(arena, { Page, NewGame, about: aboutCast, isPaced: true, takesScenarios: true });
