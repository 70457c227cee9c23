import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { dragon } from '../../games/dragon/game.ts';
import type { DuelTypes } from '../../games/dragon/types.ts';
import { duelPlayer, type Policy } from '../../lab/duel/policy.ts';
import { duelCoach } from '../../play/coach.ts';
import { reviewDuel } from '../../play/review.ts';
import { useLanguage } from '../../views/language.ts';
import { Button, type Choice } from '../kit/controls.tsx';
import { afterPause, type Sight } from '../kit/screen.ts';
import type { Driver } from '../table/driver.ts';
import { openPage } from '../table/page.tsx';
import type { TableProps } from '../table/table.ts';
import { Modes, Toolbar } from '../table/toolbar.tsx';
import { aboutDuel, MODES, modeOf, settingsOf } from './modes.ts';
import type { Advice } from './moves.tsx';
import { NewGame } from './new-game.tsx';
import { DuelScreen } from './screen.tsx';

/** As long as the scene takes to act a round out. */
const ROUND_MS = 1600;
const FIRST_MOVE_MS = 200;

const AUTO_PLAYS: readonly Choice<Policy>[] = [
  { value: 'best', title: { ru: 'Авто: лучшие ходы', en: 'Auto: best moves' } },
  { value: 'attack', title: { ru: 'Авто: напролом', en: 'Auto: always strike' } },
];

const ESTIMATED = {
  ru: 'Дуэль слишком велика для точного расчёта: шансы приблизительные, а лучший ход выбран на глаз.',
  en: 'The duel is too large to solve exactly: the chances are estimates, and the best move is a rule of thumb.',
};

/** Plays the hero's moves until the duel ends, or anything but its own move changes the table. */
function useAutoPlay(driver: Driver<DuelTypes>): [Policy | undefined, (policy: Policy | undefined) => void] {
  const { setup, state, status, beat } = driver.sight;
  const [auto, setAuto] = useState<{ policy: Policy; beat: number; pause: number }>();
  const running = auto?.beat === beat && status.kind !== 'over' ? auto : undefined;
  useLayoutEffect(() => {
    if (!running) return undefined;
    return afterPause(running.pause, () => {
      driver.screen.onMove(duelPlayer(setup, running.policy).move(state));
      setAuto({ ...running, beat: driver.sight.beat, pause: ROUND_MS });
    });
  }, [running]);
  return [running?.policy, (policy) => setAuto(policy && { policy, beat, pause: FIRST_MOVE_MS })];
}

function adviceFor({ setup, state }: Sight<DuelTypes>): Advice {
  const coach = duelCoach(setup);
  return { exact: coach.exact, best: coach.best(state), chances: coach.hint(state) };
}

function Page({ table }: TableProps<DuelTypes>): VNode {
  const { say } = useLanguage();
  const { session, sight, screen } = table.driver;
  const { setup } = sight;
  const isOver = sight.status.kind === 'over';
  const [wantsHints, setWantsHints] = useState(false);
  const [policy, setPolicy] = useAutoPlay(table.driver);
  const advice = useMemo(() => (wantsHints && !isOver ? adviceFor(sight) : undefined), [wantsHints, sight]);
  const review = useMemo(() => (isOver && session.moves.length > 0 ? reviewDuel(session) : undefined), [sight]);
  const isEstimated = (advice || policy === 'best') && !duelPlayer(setup).exact;
  const autoPlays = AUTO_PLAYS.map(({ value, title }) => (
    <Button
      key={value}
      kind="quiet"
      icon="game-icons:play-button"
      off={isOver}
      pressed={policy === value}
      onClick={() => setPolicy(policy === value ? undefined : value)}
    >
      {say(title)}
    </Button>
  ));
  return (
    <>
      <Modes modes={MODES} current={modeOf(setup)} onStart={(mode) => table.deal(settingsOf(mode))} />
      <DuelScreen
        {...screen}
        onAgain={() => table.deal(setup)}
        hints={{ isOn: wantsHints, advice, onChange: setWantsHints }}
        helpers={autoPlays}
        notes={[...dragon.notes(setup), ...(isEstimated ? [ESTIMATED] : [])]}
        review={review}
      >
        <Toolbar table={table}>
          <Button kind="quiet" icon="game-icons:quill-ink" onClick={() => table.ask('new-game')}>
            {say({ ru: 'Изменить числа', en: 'Edit numbers' })}
          </Button>
        </Toolbar>
      </DuelScreen>
    </>
  );
}

void openPage(dragon, { Page, NewGame, about: aboutDuel });
