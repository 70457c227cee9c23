import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import type { ArenaTypes } from '../../games/arena/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import { Button } from '../kit/controls.tsx';
import { Rules } from '../kit/panels.tsx';
import { afterPause, type ScreenProps, scrollToGame, useKeys } from '../kit/screen.ts';
import { formationOf } from './formation.ts';
import { type BattleTypes, type Playback, usePlayback } from './playback.ts';
import { Results } from './results.tsx';
import { Armoury, Legend, Roster } from './roster.tsx';
import { arenaRules } from './rules.ts';
import { BattleLog, Yard } from './yard.tsx';

const SPEEDS = [1, 2, 4, 8] as const;
const BLOW_MS = 900;
const CROWD_FRAME_MS = 150;
/** In a crowd, this share of the living strike in each frame. */
const CROWD_PACE = 0.15;

interface BattleProps<T extends BattleTypes> extends ScreenProps<T, 'onAdvance' | 'onRewind'> {
  /** Otherwise the battle waits for a press, as any that takes its place does. */
  readonly startsAtOnce?: boolean;
  /** More to read, after the standings and the fighters. */
  readonly afterword?: ComponentChildren;
}

function mainAction(playback: Playback, running: boolean): [IconName, Localized] {
  if (playback.end) return ['game-icons:clockwise-rotation', { ru: 'Смотреть сначала', en: 'Watch from the start' }];
  if (running) return ['game-icons:pause-button', { ru: 'Пауза', en: 'Pause' }];
  if (playback.blows > 0) return ['game-icons:play-button', { ru: 'Продолжить', en: 'Resume' }];
  return ['game-icons:crossed-swords', { ru: 'К бою!', en: 'To battle!' }];
}

/** A battle at its spectator's pace: the yard, its controls, its chronicle and its standings. */
export function Battle({ sight, onAdvance, onRewind, startsAtOnce, ...more }: BattleProps<BattleTypes>): VNode {
  const { say } = useLanguage();
  const playback = usePlayback(sight);
  const formation = formationOf(playback);
  const [playing, setPlaying] = useState(startsAtOnce ? sight.serial : undefined);
  const [speed, setSpeed] = useState(1);
  const isOver = playback.end !== undefined;
  const running = playing === sight.serial && !isOver;
  const blowMs = BLOW_MS / speed;

  const advance = (blows: number): void => {
    // After its last pick, a draft spends one step on opening the battle.
    if (!isOver) onAdvance(blows + Number(sight.history.at(-1)?.type === 'equip'));
  };
  useLayoutEffect(() => {
    if (!running) return undefined;
    return formation.kind === 'crowd'
      ? afterPause(CROWD_FRAME_MS, () => advance(Math.ceil(playback.living * CROWD_PACE * speed)))
      : afterPause(blowMs * playback.step.beats, () => advance(1));
  }, [running, sight.beat, speed]);

  const jump = (blows: number): void => {
    advance(blows);
    setPlaying(undefined);
  };
  const step = (): void => jump(1);
  const skip = (): void => jump(Number.MAX_SAFE_INTEGER);
  const toggle = (): void => {
    if (isOver) {
      onRewind();
      scrollToGame();
    }
    setPlaying(running ? undefined : sight.serial);
  };
  useKeys({ 1: toggle, 2: step, 3: skip });
  const [icon, action] = mainAction(playback, running);

  return (
    <>
      <div class="game">
        <div class="stack">
          <Yard playback={playback} formation={formation} beat={blowMs}>
            {playback.blows === 0 && !isOver && !running && (
              // A shortcut for the pointer: on a phone the real button is below the screen's edge.
              <button type="button" class="button primary gong" tabIndex={-1} aria-hidden="true" onClick={toggle}>
                <Icon name="game-icons:play-button" />
              </button>
            )}
          </Yard>
          <div class="remote">
            <Button kind="primary" icon={icon} onClick={toggle}>
              {say(action)} <kbd>1</kbd>
            </Button>
            <Button icon="game-icons:next-button" off={isOver} onClick={step}>
              {say({ ru: 'Один удар', en: 'One blow' })} <kbd>2</kbd>
            </Button>
            <Button icon="game-icons:fast-forward-button" off={isOver} onClick={skip}>
              {say({ ru: 'К итогу', en: 'Skip' })} <kbd>3</kbd>
            </Button>
            <fieldset class="speeds" aria-label={say({ ru: 'Скорость', en: 'Speed' })}>
              {SPEEDS.map((each) => (
                <Button key={each} kind="quiet" pressed={each === speed} onClick={() => setSpeed(each)}>
                  ×{each}
                </Button>
              ))}
            </fieldset>
          </div>
        </div>
        <BattleLog playback={playback} running={running} />
      </div>

      {more.children}
      <div key={sight.serial} class="stack afterword">
        {isOver && <Results playback={playback} />}
        <Legend sight={sight} />
        <Roster playback={playback} />
        {more.afterword}
      </div>
    </>
  );
}

export function ArenaScreen(props: BattleProps<ArenaTypes>): VNode {
  const { things } = props.sight.state;
  const afterword = (
    <>
      {things.length > 0 && <Armoury things={things} />}
      <Rules points={arenaRules(props.sight.setup)} />
    </>
  );
  return <Battle {...props} afterword={afterword} />;
}
