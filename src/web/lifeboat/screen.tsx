import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { LIFEBOAT_QUESTIONS } from '../../games/lifeboat/commands.ts';
import { explainLifeboat } from '../../games/lifeboat/narrator.ts';
import { moveRefusal } from '../../games/lifeboat/refusals.ts';
import type { LifeboatMove, LifeboatState } from '../../games/lifeboat/types.ts';
import type { VoyageReview } from '../../play/review-voyage.ts';
import { adviceText, type VoyageHint, voyageReviewLines } from '../../play/voyage-words.ts';
import { useLanguage } from '../../views/language.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Ending, HintsButton, Log, Rules, Working } from '../kit/panels.tsx';
import { Review, ReviewButton } from '../kit/review.tsx';
import type { Hints } from '../kit/screen.ts';
import { Advice } from './advice.tsx';
import { Commands, Seats } from './controls.tsx';
import { type LifeboatProps, useBenches, useOrders } from './orders.ts';
import { BoatScene } from './scene.tsx';
import { OPENING, RULES_TEXT } from './words.ts';
import './page.css';
import './scene.css';

function endingOf({ seats }: LifeboatState): Localized {
  const saved = seats.filter(Boolean).length;
  if (saved === 0) return { ru: 'Лодка опустела', en: 'The boat is empty' };
  if (saved === seats.length) return { ru: 'Спасены все!', en: 'All are saved!' };
  return { ru: `Спасено ${saved} из ${seats.length}`, en: `${saved} of ${seats.length} saved` };
}

function Newcomer({ sight, onMove, onClose }: LifeboatProps & { onClose: () => void }): VNode {
  const { language, say } = useLanguage();
  const [name, setName] = useState('');
  const [strength, setStrength] = useState('');
  const [fault, setFault] = useState<string>();
  const add = (): boolean => {
    const move = { type: 'add', name, strength: Number(strength.replace(/\s/g, '')) } as const;
    const refusal = moveRefusal(sight.state, move);
    setFault(refusal && explainLifeboat(refusal, language));
    if (!refusal) onMove(move);
    return !refusal;
  };
  return (
    <Dialog
      title={say({ ru: 'Человек за бортом!', en: 'Someone in the water!' })}
      action={say({ ru: 'Взять в лодку', en: 'Take aboard' })}
      fault={fault}
      onSubmit={add}
      onClose={onClose}
    >
      <label class="field">
        {say(LIFEBOAT_QUESTIONS.name)}
        <input autocomplete="off" value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <label class="field">
        {say(LIFEBOAT_QUESTIONS.strength)}
        <input
          inputMode="numeric"
          autocomplete="off"
          value={strength}
          onInput={(event) => setStrength(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}

const REVIEW_WORDS = {
  title: { ru: 'Разбор плавания', en: 'The review' },
  caption: {
    ru: 'Шанс довезти всех после каждого хода. Красным отмечена цена ошибок.',
    en: 'The chance to land everybody after each move. Red marks what a mistake cost.',
  },
};

/** What a voyage has, and the classic rules have not. */
export interface Coaching {
  readonly hints: Hints<VoyageHint>;
  /** More buttons beside the hints. */
  readonly helpers?: ComponentChildren;
  readonly review: VoyageReview | undefined;
  /** What to say while an answer is awaited. */
  readonly thinking: Localized | undefined;
  /** What went wrong, or what to know of the moves that play themselves. */
  readonly note: Localized | undefined;
}

interface BoatProps extends LifeboatProps {
  readonly coaching?: Coaching | undefined;
  /** More to say on a seat's button. */
  readonly seatNote?: (seat: number) => ComponentChildren;
}

export function LifeboatScreen(props: BoatProps): VNode {
  const { language, say } = useLanguage();
  const { sight, onMove, onAgain, coaching, children } = props;
  const { hints, review, thinking, note } = coaching ?? {};
  const counsel = hints?.isOn && hints.advice ? adviceText(hints.advice, sight.state.seats) : thinking;
  const [isAdding, setAdding] = useState(false);
  const orders = useOrders(props, () => setAdding(true));
  const benches = useBenches(sight);
  const adviceBox = useRef<HTMLDivElement>(null);
  // The pressed button goes with its hint. From its box, Tab leads to the next advised move.
  const playRated = (move: LifeboatMove): void => {
    adviceBox.current?.focus({ preventScroll: true });
    onMove(move);
  };
  const controls = { state: sight.state, orders, isOver: sight.status.kind === 'over' };
  return (
    <>
      <div class="game">
        <div class="stack">
          <BoatScene sight={sight} seats={benches.seats} orders={orders} counsel={counsel}>
            {controls.isOver && (
              <Ending title={say(endingOf(sight.state))} onAgain={onAgain}>
                {review && <ReviewButton />}
              </Ending>
            )}
          </BoatScene>
          <Commands {...controls} />
          <Seats benches={benches} note={props.seatNote} {...controls} />
          {hints && (
            <div class="helpers">
              <HintsButton {...hints} />
              {coaching?.helpers}
            </div>
          )}
          {note && <p class="notice">{say(note)}</p>}
          {hints?.isOn && !controls.isOver ? (
            <div class="ratings" ref={adviceBox} tabIndex={-1}>
              {hints.advice && <Advice hint={hints.advice} state={sight.state} onMove={playRated} />}
              {thinking && <Working text={thinking} />}
            </div>
          ) : (
            thinking && <Working text={thinking} />
          )}
        </div>
        <Log lines={sight.lines} opening={OPENING} />
      </div>
      {children}
      <div class="stack afterword">
        {review && <Review review={review} lines={voyageReviewLines(review, language)} {...REVIEW_WORDS} />}
        <Rules points={RULES_TEXT[sight.setup.rules]} />
      </div>
      {isAdding && <Newcomer {...props} onClose={() => setAdding(false)} />}
    </>
  );
}
