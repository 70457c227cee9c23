import type { VNode } from 'preact';
import type { Side } from '../../engine/game.ts';
import { itemAt, range } from '../../engine/lists.ts';
import type { DraftMove, DraftState } from '../../games/draft/types.ts';
import { FighterFace, ThingFace } from '../../views/arena/cards.tsx';
import { liveryOf } from '../arena/formation.ts';
import { Paged } from '../kit/paged.tsx';
import { Offer, ratingOf } from './offer.tsx';
import type { Thought } from './worker.ts';

const NO_COLOURS = '#c9a55c';

interface PoolProps {
  readonly state: DraftState;
  readonly moves: readonly DraftMove[];
  readonly hint: Thought['hint'];
  readonly held: number | undefined;
  /** Is given a fighter's index or a thing's, as the phase has it. */
  readonly onPick: (index: number) => void;
}

function ownerOf({ state, moves }: PoolProps, thing: number): Side | null {
  const move = moves.find((made) => made.type === 'thing' && made.thing === thing);
  return move?.type === 'thing' ? itemAt(state.fighters, move.wearer).side : null;
}

/** What is on offer in this phase: the fighters, and then the things. */
export function Pool(props: PoolProps): VNode {
  const { state, hint, held, onPick } = props;
  const isFighters = state.phase === 'fighters';
  const stock = isFighters ? state.fighters : state.things;
  const card = (index: number): VNode => {
    const shared = {
      isOpen: state.turns[0] === 'player',
      rating: ratingOf(hint, (move) => (move.type === 'fighter' ? move.fighter : move.thing) === index),
      onPick: () => onPick(index),
    };
    if (!isFighters) {
      return (
        <Offer {...shared} takenBy={ownerOf(props, index)} pressed={held === index}>
          <ThingFace thing={itemAt(state.things, index)} />
        </Offer>
      );
    }
    const fighter = itemAt(state.fighters, index);
    return (
      <Offer {...shared} takenBy={fighter.side}>
        <FighterFace fighter={fighter} livery={fighter.side ? liveryOf(fighter, index) : NO_COLOURS} />
      </Offer>
    );
  };
  return (
    <Paged key={state.phase} items={range(stock.length)} size={30} nameOf={(index) => stock[index]?.name ?? ''}>
      {(page) => (
        <ul class="deck pool" data-phase={state.phase}>
          {page.map((index) => (
            <li key={index}>{card(index)}</li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
