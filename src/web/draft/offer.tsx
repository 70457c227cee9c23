import type { ComponentChildren, VNode } from 'preact';
import { formatPercent } from '../../engine/format.ts';
import type { Side } from '../../engine/game.ts';
import type { DraftMove } from '../../games/draft/types.ts';
import { useLanguage } from '../../views/language.ts';
import type { Thought } from './worker.ts';

export interface Rating {
  readonly win: number;
  readonly isBest: boolean;
}

/** The hint's chance for the best of the moves that a card stands for. */
export function ratingOf(hint: Thought['hint'], isMeant: (move: DraftMove) => boolean): Rating | undefined {
  const found = hint?.find(({ move }) => isMeant(move));
  return found && { win: found.win, isBest: found === hint?.[0] };
}

const TAKEN = { player: { ru: 'у вас', en: 'yours' }, computer: { ru: 'у компьютера', en: "the computer's" } };

interface OfferProps {
  readonly isOpen: boolean;
  readonly takenBy?: Side | null;
  readonly pressed?: boolean;
  readonly rating: Rating | undefined;
  readonly onPick: () => void;
  readonly children: ComponentChildren;
}

/** A card that can be picked. Once taken it stays in its place, and so keeps the focus. */
export function Offer({ isOpen, takenBy, pressed, rating, onPick, children }: OfferProps): VNode {
  const { language, say } = useLanguage();
  const isOff = !isOpen || Boolean(takenBy);
  return (
    <button
      type="button"
      class="card offer"
      data-side={takenBy}
      aria-disabled={isOff}
      aria-pressed={pressed}
      onClick={() => isOff || onPick()}
    >
      {children}
      {takenBy && <span class="seal">{say(TAKEN[takenBy])}</span>}
      {rating && (
        <span class={rating.isBest ? 'seal best' : 'seal'}>
          <span class="visually-hidden">{say({ ru: 'шанс победы', en: 'chance to win' })} </span>
          {formatPercent(Math.round(rating.win * 100) / 100, language)}
        </span>
      )}
    </button>
  );
}
