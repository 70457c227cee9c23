import type { VNode } from 'preact';
import type { LifeboatMove, LifeboatState } from '../../games/lifeboat/types.ts';
import {
  ESTIMATED,
  goalText,
  orderNames,
  orderText,
  ratingText,
  unratedText,
  type VoyageHint,
} from '../../play/voyage-words.ts';
import { useLanguage } from '../../views/language.ts';

interface AdviceProps {
  readonly hint: VoyageHint;
  readonly state: LifeboatState;
  readonly onMove: (move: LifeboatMove) => void;
}

/** The rated moves, each one press away. */
export function Advice({ hint, state, onMove }: AdviceProps): VNode {
  const { exact, moves } = hint;
  const { language, say } = useLanguage();
  return (
    <>
      {!exact && <p class="notice">{say(ESTIMATED)}</p>}
      <fieldset class="rated">
        <legend>{say(goalText(hint))}</legend>
        {moves.map((rated, place) => (
          <button
            key={place}
            type="button"
            class={place === 0 ? 'button advised' : 'button quiet'}
            onClick={() => onMove(rated.move)}
          >
            <span class="order">{orderText(rated.move, language)}</span>
            <small class="name who">{orderNames(rated.move, state.seats, language)}</small>
            <strong>
              {place === 0 && say({ ru: 'совет: ', en: 'advised: ' })}
              {ratingText(rated, exact, language)}
            </strong>
          </button>
        ))}
      </fieldset>
      <p class="unrated">{say(unratedText(exact))}</p>
    </>
  );
}
