import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dragon } from '../../games/dragon/game.ts';
import { hasOwnMoves } from '../../games/dragon/monster.ts';
import { duelWarnings } from '../../games/dragon/settings.ts';
import type { DuelTypes } from '../../games/dragon/types.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import { useLanguage } from '../../views/language.ts';
import { Button, type Choice } from '../kit/controls.tsx';
import { afterPause } from '../kit/screen.ts';
import { openPage } from '../table/page.tsx';
import type { TableProps } from '../table/table.ts';
import { Modes, Toolbar } from '../table/toolbar.tsx';
import { Bestiary, BestiaryLink } from './bestiary.tsx';
import { ESTIMATED, useCounsel, WORKING } from './coach.ts';
import { aboutDuel, type Mode, modeOf, RULE_MODES, settingsOf } from './modes.ts';
import { EditInLab, NewGame } from './new-game.tsx';
import { DuelScreen } from './screen.tsx';

/** As long as the scene takes to act a round out. */
const ROUND_MS = 1600;
const FIRST_MOVE_MS = 200;

const AUTO_PLAYS: readonly Choice<Policy>[] = [
  { value: 'best', title: { ru: 'Авто: лучшие ходы', en: 'Auto: best moves' } },
  { value: 'attack', title: { ru: 'Авто: только атака', en: 'Auto: always attack' } },
];

/** It lasts until the duel ends, or anything but its own move changes the table. */
interface AutoPlay {
  readonly policy: Policy;
  readonly beat: number;
  readonly pause: number;
}

function Page({ table }: TableProps<DuelTypes>): VNode {
  const { say } = useLanguage();
  const { driver } = table;
  const { setup, beat, status } = driver.sight;
  const isOver = status.kind === 'over';
  const [wantsHints, setWantsHints] = useState(false);
  const [auto, setAuto] = useState<AutoPlay>();
  const running = auto?.beat === beat && !isOver ? auto : undefined;
  const policy = running?.policy;
  const wishes = { wantsBest: policy === 'best', wantsChances: wantsHints, isSlow: hasOwnMoves(setup.dragon) };
  const { answer, fault, isBusy } = useCounsel(driver, wishes);
  const { advice, review } = answer ?? {};
  const autoMove = policy === 'best' ? advice?.best : policy;
  useLayoutEffect(() => {
    if (!running || !autoMove) return undefined;
    return afterPause(running.pause, () => {
      driver.screen.onMove(autoMove);
      setAuto({ ...running, beat: driver.sight.beat, pause: ROUND_MS });
    });
  }, [running, autoMove]);
  const isAwaited = isBusy && (isOver || running?.pause === FIRST_MOVE_MS);
  const notes = [advice?.exact === false && ESTIMATED, isAwaited && WORKING, fault].filter((note) => !!note);
  const mode = modeOf(setup);
  const start = (chosen: Mode): void => table.deal(settingsOf(chosen));
  const autoPlays = AUTO_PLAYS.map(({ value, title }) => (
    <Button
      key={value}
      kind="quiet"
      icon="game-icons:play-button"
      off={isOver}
      pressed={policy === value}
      onClick={() => setAuto(policy === value ? undefined : { policy: value, beat, pause: FIRST_MOVE_MS })}
    >
      {say(title)}
    </Button>
  ));
  return (
    <>
      <Modes<Mode> modes={RULE_MODES} current={mode} onStart={start}>
        <BestiaryLink />
      </Modes>
      <DuelScreen
        {...driver.screen}
        onAgain={() => table.deal(setup)}
        hints={{ isOn: wantsHints, advice, onChange: setWantsHints }}
        helpers={autoPlays}
        notes={[...duelWarnings(setup), ...notes]}
        editor={<EditInLab setup={setup} />}
        review={review}
      >
        <Toolbar table={table}>
          <Button kind="quiet" icon="game-icons:quill-ink" onClick={() => table.ask('new-game')}>
            {say({ ru: 'Изменить числа', en: 'Edit numbers' })}
          </Button>
        </Toolbar>
      </DuelScreen>
      <Bestiary current={mode} onFight={start} />
    </>
  );
}

void openPage(dragon, { Page, NewGame, about: aboutDuel });
