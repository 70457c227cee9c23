// The three games inside the saga, each on its own screen and with its own coach.
import type { VNode } from 'preact';
import { SAGA_RULES } from '../../games/saga/words.ts';
import { useLanguage } from '../../views/language.ts';
import { useThought } from '../draft/coach.ts';
import { DraftScreen } from '../draft/screen.tsx';
import { ESTIMATED, useCounsel, WORKING } from '../dragon/coach.ts';
import { DuelScreen } from '../dragon/screen.tsx';
import { UndoButton } from '../kit/panels.tsx';
import { useCoaching } from '../lifeboat/coach.ts';
import { LifeboatScreen } from '../lifeboat/screen.tsx';
import { Baggage, Givers, SeatGift } from './boons.tsx';
import { type StageProps, useHintMark } from './stage.ts';
import { usePart } from './use-part.ts';
import { STAKES } from './words.ts';

export function Crossing(props: StageProps): VNode {
  const { say } = useLanguage();
  const { driver, hints, children } = props;
  const part = usePart(props, 'lifeboat');
  const { sight, onMove } = part;
  const coaching = useCoaching(part, hints);
  useHintMark(props, coaching.hints.advice);
  const { setup } = driver.sight;
  const { onUndo, onRefusal } = driver.screen;
  return (
    <LifeboatScreen
      sight={sight}
      onMove={onMove}
      onRefusal={(refusal) => onRefusal({ reason: 'part', game: 'lifeboat', refusal })}
      coaching={{ ...coaching, helpers: onUndo && <UndoButton canUndo={sight.canUndo} onUndo={onUndo} /> }}
      seatNote={(seat) => <SeatGift setup={setup} voyage={sight} seat={seat} />}
    >
      <Givers setup={setup} seats={sight.state.seats}>
        {say(SAGA_RULES.crossing)}
      </Givers>
      {children}
    </LifeboatScreen>
  );
}

export function Tournament(props: StageProps): VNode {
  const { say } = useLanguage();
  const { driver, hints, children } = props;
  const part = usePart(props, 'draft');
  const { sight, onMove } = part;
  const { answer, fault } = useThought(part, hints.isOn, onMove);
  useHintMark(props, answer?.hint);
  // Skipping the battle stops at its end, short of the next stage.
  const watch = (steps: number): void => driver.advance(steps, () => driver.session.view().isChampion === null);
  return (
    <>
      {sight.state.phase !== 'battle' && <p class="stage-note">{say(STAKES)}</p>}
      <DraftScreen
        {...driver.screen}
        sight={sight}
        onMove={onMove}
        onAdvance={watch}
        hints={{ ...hints, advice: answer?.hint }}
        fault={fault}
      >
        {children}
      </DraftScreen>
    </>
  );
}

export function Duel(props: StageProps): VNode {
  const { driver, hints, children } = props;
  const part = usePart(props, 'dragon');
  const { sight, onMove } = part;
  // Treasures can make any duel a large one.
  const { answer, fault, isBusy } = useCounsel(part, { wantsChances: hints.isOn, isSlow: true });
  const { advice, review } = answer ?? {};
  useHintMark(props, advice);
  const notes = [advice?.exact === false && ESTIMATED, isBusy && sight.status.kind === 'over' && WORKING, fault];
  return (
    <DuelScreen
      sight={sight}
      onMove={onMove}
      onUndo={driver.screen.onUndo}
      hints={{ ...hints, advice }}
      notes={notes.filter((note) => !!note)}
      review={review}
    >
      <Baggage setup={driver.sight.setup} state={driver.sight.state} />
      {children}
    </DuelScreen>
  );
}
