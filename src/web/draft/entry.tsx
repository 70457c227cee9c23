import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { draft } from '../../games/draft/game.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import { PLACES } from '../../views/places.ts';
import { aboutCast, lastCast, useCast } from '../arena/new-game.tsx';
import { Choices } from '../kit/controls.tsx';
import { NewGameDialog } from '../table/dialogs.tsx';
import { openPage } from '../table/page.tsx';
import type { TableProps } from '../table/table.ts';
import { Modes, Toolbar } from '../table/toolbar.tsx';
import { useThought } from './coach.ts';
import { DraftScreen } from './screen.tsx';
import { LEVEL_CHOICES } from './words.ts';

function NewGame({ table }: TableProps<DraftTypes>): VNode {
  const { say } = useLanguage();
  const [level, setLevel] = useState(table.session.setup.level);
  const cast = useCast(table);
  const legend = say({ ru: 'Сложность', en: 'Level' });
  return (
    <NewGameDialog table={table} settings={() => ({ ...cast.settings(), level })}>
      <Choices legend={legend} choices={LEVEL_CHOICES} value={level} onChange={setLevel} />
      {cast.fields}
    </NewGameDialog>
  );
}

function Page({ table }: TableProps<DraftTypes>): VNode {
  const { say } = useLanguage();
  const { setup, state } = table.driver.sight;
  const isBattle = state.phase === 'battle';
  const [isOn, onChange] = useState(false);
  if (isBattle && isOn) onChange(false);
  const { answer, fault } = useThought(table.driver, isOn, table.driver.screen.onMove);
  // A draft of two people has no level and no computer. One that is unfinished is played by both at this screen.
  const company = setup.names ? { seat: state.turns[0] ?? null } : { hints: { isOn, advice: answer?.hint, onChange } };
  return (
    <>
      <Modes
        modes={LEVEL_CHOICES}
        current={setup.names ? undefined : setup.level}
        onStart={(level) => table.deal({ ...lastCast(table), level })}
      >
        <a class="button quiet" href={PLACES.tournament.path}>
          <Icon name="game-icons:three-friends" />
          {say({ ru: 'С другом', en: 'With a friend' })}
        </a>
      </Modes>
      <DraftScreen {...table.driver.screen} {...company} fault={fault}>
        <Toolbar table={table} hasUndo={isBattle} />
      </DraftScreen>
    </>
  );
}

void openPage(draft, { Page, NewGame, about: aboutCast, isPaced: true, takesScenarios: true });
