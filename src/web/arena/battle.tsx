import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { Icon, type IconName } from '../../views/icon.tsx';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { useKeys } from '../kit/keys.ts';
import { BattleLog } from './battle-log.tsx';
import { type Show, SPEEDS } from './use-show.ts';
import { Yard } from './yard.tsx';
import './yard.css';
import './actor.css';
import './acts.css';

function mainAction({ playback, running }: Show): [IconName, Localized] {
  if (playback.end) return ['game-icons:clockwise-rotation', { ru: 'Смотреть сначала', en: 'Watch from the start' }];
  if (running) return ['game-icons:pause-button', { ru: 'Пауза', en: 'Pause' }];
  if (playback.blows > 0) return ['game-icons:play-button', { ru: 'Продолжить', en: 'Resume' }];
  return ['game-icons:crossed-swords', { ru: 'К бою!', en: 'To battle!' }];
}

/** The yard, its controls and its chronicle. */
export function Battle({ show }: { show: Show }): VNode {
  const { say } = useLanguage();
  const { playback } = show;
  const [icon, action] = mainAction(show);
  const isOver = playback.end !== undefined;
  useKeys({ 1: show.toggle, 2: show.step, 3: show.skip });
  return (
    <div class="game">
      <div class="stack">
        <Yard playback={playback} formation={show.formation} beat={show.beat}>
          {playback.blows === 0 && !isOver && !show.running && (
            // A shortcut for the pointer: on a phone the real button is below the screen's edge.
            <button type="button" class="button primary gong" tabIndex={-1} aria-hidden="true" onClick={show.toggle}>
              <Icon name="game-icons:play-button" />
            </button>
          )}
        </Yard>
        <div class="remote">
          <Button kind="primary" icon={icon} onClick={show.toggle}>
            {say(action)} <kbd>1</kbd>
          </Button>
          <Button icon="game-icons:next-button" off={isOver} onClick={show.step}>
            {say({ ru: 'Один удар', en: 'One blow' })} <kbd>2</kbd>
          </Button>
          <Button icon="game-icons:fast-forward-button" off={isOver} onClick={show.skip}>
            {say({ ru: 'К итогу', en: 'Skip' })} <kbd>3</kbd>
          </Button>
          <fieldset class="speeds" aria-label={say({ ru: 'Скорость', en: 'Speed' })}>
            {SPEEDS.map((speed) => (
              <Button key={speed} kind="quiet" pressed={speed === show.speed} onClick={() => show.setSpeed(speed)}>
                ×{speed}
              </Button>
            ))}
          </fieldset>
        </div>
      </div>
      <BattleLog playback={playback} running={show.running} />
    </div>
  );
}
