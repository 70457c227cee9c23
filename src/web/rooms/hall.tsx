// The projector's frame: a heading, one scene that fills the screen, and a row of controls.
import './hall.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import { PLACES } from '../../views/places.ts';
import type { Board } from '../../views/rooms/schemas.ts';
import { Button } from '../kit/controls.tsx';

/** Longer than a double tap, and than the moment in which one sees that a stage has ended by itself. */
const SETTLING_MS = 700;
/** What a presenter's clicker sends. */
const FORWARD_KEYS = ['PageDown', 'ArrowRight'];

export function stageTitle({ tournament: { stage, round, lastRound } }: Board): Localized {
  if (stage === 'lobby') return { ru: 'Турнир', en: 'Tournament' };
  if (stage === 'class') return { ru: 'Класс бойца', en: 'Pick a class' };
  if (stage === 'over') return { ru: 'Итоги турнира', en: 'Final standings' };
  return { ru: `Раунд ${round} из ${lastRound}`, en: `Round ${round} of ${lastRound}` };
}

export interface Step {
  readonly label: Localized;
  /** Without it, the step cannot be taken yet. */
  readonly take: (() => void) | undefined;
}

export const SHOW_TABLE: Localized = { ru: 'Показать таблицу', en: 'Show the table' };
export const SHOW_PODIUM: Localized = { ru: 'Показать пьедестал', en: 'Show the podium' };
export const WHOLE_TABLE: Localized = { ru: 'Вся таблица', en: 'The whole table' };

export function roundAhead(round: number): Localized {
  return { ru: `Начать раунд ${round}`, en: `Start round ${round}` };
}

interface MainButtonProps {
  readonly step: Step;
  /** Names what is in sight. When it changes, the button rests for a moment, so no press lands on the wrong step. */
  readonly moment: string;
  readonly hasKeys: boolean;
  /** Something else on the page comes first. */
  readonly isSecondary?: boolean;
}

export function MainButton({ step, moment, hasKeys, isSecondary }: MainButtonProps): VNode {
  const { say } = useLanguage();
  const [settled, setSettled] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  const take = settled === moment ? step.take : undefined;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
      const isTaken = document.querySelector('dialog[open], :is(input, select, textarea, .fitted[tabindex="0"]):focus');
      if (!hasKeys || !FORWARD_KEYS.includes(event.key) || !isPlain || isTaken) return;
      event.preventDefault();
      if (!event.repeat) take?.();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
  return (
    <span class="main-button" onClickCapture={(click) => click.detail > 1 && click.stopPropagation()}>
      <Button
        kind={isSecondary ? undefined : 'primary'}
        icon="game-icons:play-button"
        off={!take}
        onClick={() => take?.()}
      >
        {say(step.label)}
      </Button>
    </span>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: Localized;
  readonly onClick: () => void;
}

export function Tool({ icon, label, onClick }: ToolProps): VNode {
  const { say } = useLanguage();
  return (
    <Button kind="quiet" icon={icon} onClick={onClick}>
      {say(label)}
    </Button>
  );
}

function toggleFullScreen(): void {
  // A browser that refuses leaves the page as it is.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

interface HallProps {
  readonly title: Localized;
  /** Beside the title. */
  readonly head?: ComponentChildren;
  readonly controls: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Hall({ title, head, controls, children }: HallProps): VNode {
  const { language, say } = useLanguage();
  const other = language === 'ru' ? 'en' : 'ru';
  const home = say({ ru: 'На страницу турниров', en: "To the tournaments' page" });
  const fullScreen = say({ ru: 'Во весь экран', en: 'Full screen' });
  return (
    <div class="hall">
      <div class="hall-head">
        <a href={PLACES.tournament.path} title={home} aria-label={home}>
          <Icon name={PLACES.tournament.icon} />
        </a>
        <h1 aria-live="polite">{say(title)}</h1>
        {head}
        <span class="hall-corner">
          <a href={`?lang=${other}${location.hash}`} lang={other} hreflang={other}>
            {say({ ru: 'English', en: 'Русский' })}
          </a>
          {document.fullscreenEnabled && (
            <button type="button" class="button quiet" title={fullScreen} onClick={toggleFullScreen}>
              <Icon name="game-icons:expand" />
              <span class="visually-hidden">{fullScreen}</span>
            </button>
          )}
        </span>
      </div>
      <div class="hall-controls">{controls}</div>
      {children}
    </div>
  );
}
