import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { keysOf } from '../../engine/lists.ts';
import { voyage } from '../../games/lifeboat/defaults.ts';
import { lifeboat } from '../../games/lifeboat/game.ts';
import { VOYAGE_FIELDS } from '../../games/lifeboat/settings.ts';
import type { LifeboatSettings, LifeboatTypes } from '../../games/lifeboat/types.ts';
import { useLanguage } from '../../views/language.ts';
import { VOYAGE_FRAGMENT } from '../../views/places.ts';
import { Button, Choices, Tick } from '../kit/controls.tsx';
import { editsBetween, NumberFields, readEdits } from '../kit/number-fields.tsx';
import { afterPause, replaceFragment } from '../kit/screen.ts';
import { NewGameDialog } from '../table/dialogs.tsx';
import { openPage } from '../table/page.tsx';
import type { Table, TableProps } from '../table/table.ts';
import { Modes, Toolbar } from '../table/toolbar.tsx';
import { useCoaching } from './coach.ts';
import { type Coaching, LifeboatScreen } from './screen.tsx';
import { aboutBoat, MODES, ownCrew } from './words.ts';

function NewGame({ table }: TableProps<LifeboatTypes>): VNode {
  const { language, say } = useLanguage();
  const { setup } = table.session;
  const [rules, setRules] = useState(setup.rules);
  const [edits, setEdits] = useState(editsBetween(VOYAGE_FIELDS, voyage, setup, language));
  const [keepsCrew, setKeepsCrew] = useState(true);
  const crew = ownCrew(setup, 3);
  const keys = keysOf(VOYAGE_FIELDS);
  const settings = (): LifeboatSettings => ({
    rules,
    ...(keepsCrew && { crew: setup.crew }),
    ...(rules === 'voyage' && readEdits(VOYAGE_FIELDS, keys, edits)),
  });
  return (
    <NewGameDialog table={table} settings={settings}>
      <Choices legend={say({ ru: 'Правила', en: 'Rules' })} choices={MODES} value={rules} onChange={setRules} />
      {rules === 'voyage' && (
        <div class="fields voyage-fields">
          <NumberFields fields={VOYAGE_FIELDS} keys={keys} values={voyage} edits={edits} onChange={setEdits} />
        </div>
      )}
      {crew && (
        <Tick isOn={keepsCrew} onChange={setKeepsCrew}>
          {say({ ru: 'Тот же экипаж', en: 'The same crew' })}: {say(crew)}
        </Tick>
      )}
    </NewGameDialog>
  );
}

/** As long as the scene takes to act a move and its wave out. */
const TURN_MS = 1400;
const FIRST_MOVE_MS = 200;

/** The coach, and the auto-play that follows it. */
function useAutoCoaching({ driver }: Table<LifeboatTypes>): Coaching | undefined {
  const { say } = useLanguage();
  const { sight } = driver;
  const isVoyage = sight.setup.rules === 'voyage';
  const isOver = sight.status.kind === 'over';
  const [isOn, onChange] = useState(false);
  // Auto-play stops when anything but its own move changes the table.
  const [auto, setAuto] = useState<{ beat: number; pause: number }>();
  const running = auto?.beat === sight.beat && !isOver ? auto : undefined;
  const coaching = useCoaching(driver, { isOn, onChange }, running !== undefined);
  const hint = coaching.hints.advice;
  useLayoutEffect(() => {
    if (!running || !hint) return undefined;
    return afterPause(running.pause, () => {
      if (driver.sight !== sight) return;
      driver.screen.onMove(hint.best);
      setAuto({ beat: driver.sight.beat, pause: TURN_MS });
    });
  }, [running, hint]);
  if (!isVoyage) return undefined;
  return {
    ...coaching,
    helpers: (
      <Button
        kind="quiet"
        icon="game-icons:play-button"
        off={isOver}
        pressed={running !== undefined}
        onClick={() => setAuto(running ? undefined : { beat: sight.beat, pause: FIRST_MOVE_MS })}
      >
        {say({ ru: 'Автоигра', en: 'Auto-play' })}
      </Button>
    ),
  };
}

function Page({ table }: TableProps<LifeboatTypes>): VNode {
  const coaching = useAutoCoaching(table);
  const { setup } = table.session;
  return (
    <>
      <Modes modes={MODES} current={setup.rules} onStart={(rules) => table.deal({ rules, crew: setup.crew })} />
      <LifeboatScreen {...table.driver.screen} coaching={coaching} onAgain={() => table.deal(setup)}>
        <Toolbar table={table} hasUndo />
      </LifeboatScreen>
    </>
  );
}

function followVoyageLink(table: Table<LifeboatTypes>): void {
  if (location.hash !== VOYAGE_FRAGMENT) return;
  replaceFragment();
  const { setup, outcome } = table.session;
  if (setup.rules !== 'voyage' || outcome !== 'unfinished') table.deal({ rules: 'voyage' });
}

void openPage(lifeboat, { Page, NewGame, about: aboutBoat, prepare: followVoyageLink });
