import type { ComponentChildren, VNode } from 'preact';
import { formatPercent } from '../../engine/format.ts';
import type { Side } from '../../engine/game.ts';
import { itemAt, range, sum } from '../../engine/lists.ts';
import type { Stats } from '../../games/arena/types.ts';
import { FIGHTER_PICKS, teamOf } from '../../games/draft/rules.ts';
import type { DraftMove, DraftState, DraftTypes, SideNames } from '../../games/draft/types.ts';
import { FighterFace, ThingFace } from '../../views/arena/cards.tsx';
import { StatLine } from '../../views/arena/stats.tsx';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import { sideLivery } from '../arena/muster.ts';
import { Paged } from '../kit/paged.tsx';
import type { Sight } from '../kit/screen.ts';
import { sideName } from './words.ts';

/** The chance to win after each pick, the best first. */
export type Advice = readonly { readonly move: DraftMove; readonly win: number }[];

interface Rating {
  readonly win: number;
  readonly isBest: boolean;
}

/** The hint's chance for the best of the moves that a card stands for. */
export function ratingOf(hint: Advice | undefined, isMeant: (move: DraftMove) => boolean): Rating | undefined {
  const found = hint?.find(({ move }) => isMeant(move));
  return found && { win: found.win, isBest: found === hint?.[0] };
}

interface OfferProps {
  readonly isOpen: boolean;
  readonly takenBy?: Side | null;
  readonly names?: SideNames | undefined;
  readonly pressed?: boolean;
  readonly rating: Rating | undefined;
  readonly onPick: () => void;
  readonly children: ComponentChildren;
}

/** A card that can be picked. Once taken it stays in its place, and so keeps the focus. */
export function Offer({ isOpen, takenBy, names, pressed, rating, onPick, children }: OfferProps): VNode {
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
      {takenBy && <span class="seal name">{say(sideName(takenBy, 'seal', names))}</span>}
      {rating && (
        <span class={rating.isBest ? 'seal best' : 'seal'}>
          <span class="visually-hidden">{say({ ru: 'шанс победы', en: 'chance to win' })} </span>
          {formatPercent(Math.round(rating.win * 100) / 100, language)}
        </span>
      )}
    </button>
  );
}

const NO_COLOURS = '#c9a55c';

interface PoolProps {
  readonly sight: Sight<DraftTypes>;
  readonly isOpen: boolean;
  readonly hint: Advice | undefined;
  readonly held: number | undefined;
  /** Is given a fighter's index or a thing's, as the phase has it. */
  readonly onPick: (index: number) => void;
}

/** What is on offer in this phase: the fighters, and then the things. */
export function Pool({ sight: { setup, state, history }, isOpen, hint, held, onPick }: PoolProps): VNode {
  const isFighters = state.phase === 'fighters';
  const stock = isFighters ? state.fighters : state.things;
  const given = history.filter((event) => event.type === 'equip');
  const card = (index: number): VNode => {
    const shared = {
      isOpen,
      names: setup.names,
      rating: ratingOf(hint, (move) => (move.type === 'fighter' ? move.fighter : move.thing) === index),
      onPick: () => onPick(index),
    };
    if (!isFighters) {
      return (
        <Offer {...shared} takenBy={given.find(({ thing }) => thing === index)?.side ?? null} pressed={held === index}>
          <ThingFace thing={itemAt(state.things, index)} />
        </Offer>
      );
    }
    const fighter = itemAt(state.fighters, index);
    return (
      <Offer {...shared} takenBy={fighter.side}>
        <FighterFace fighter={fighter} livery={fighter.side ? sideLivery(fighter.side) : NO_COLOURS} />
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

interface TeamProps {
  readonly state: DraftState;
  readonly side: Side;
  readonly names: SideNames | undefined;
  /** Turns a fighter's card into something to press, or leaves it as it is. */
  readonly offer: (fighter: number, face: VNode) => VNode | undefined;
}

function totalsOf(team: readonly Stats[]): Stats {
  const total = (stat: keyof Stats): number => sum(team.map((fighter) => fighter[stat]));
  const protection = Math.round((total('protection') / Math.max(1, team.length)) * 100) / 100;
  return { hp: total('hp'), attack: total('attack'), protection };
}

export function Team({ state, side, names, offer }: TeamProps): VNode {
  const { say } = useLanguage();
  const team = teamOf(state, side);
  return (
    <section class="team" data-side={side} data-turn={state.turns[0] === side}>
      <header>
        <h2 class="name">{say(sideName(side, 'team', names))}</h2>
        <p title={say({ ru: 'Всего; защита — в среднем', en: 'In all; the protection is an average' })}>
          <StatLine stats={totalsOf(team.map((index) => itemAt(state.fighters, index)))} />
        </p>
      </header>
      <ul>
        {team.map((index) => {
          const fighter = itemAt(state.fighters, index);
          const face = <FighterFace fighter={fighter} livery={sideLivery(side)} />;
          return <li key={index}>{offer(index, face) ?? <div class="card">{face}</div>}</li>;
        })}
        {range(FIGHTER_PICKS / 2 - team.length).map((slot) => (
          <li key={`vacant ${slot}`} class="vacant">
            <Icon name="game-icons:visored-helm" /> {say({ ru: 'место свободно', en: 'vacant' })}
          </li>
        ))}
      </ul>
    </section>
  );
}
