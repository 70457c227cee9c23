import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Side } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { abilitiesIn } from '../../games/arena/rules/abilities.ts';
import { afterPick, wearersOf } from '../../games/draft/rules.ts';
import type { DraftTypes } from '../../games/draft/types.ts';
import { AbilityChips } from '../../views/arena/abilities.tsx';
import { useLanguage } from '../../views/language.ts';
import { Fault, Icon } from '../../views/parts.tsx';
import { Legend } from '../arena/roster.tsx';
import { battleRules } from '../arena/rules.ts';
import { Battle } from '../arena/screen.tsx';
import { Button } from '../kit/controls.tsx';
import { HintsButton, Log, Rules, UndoButton } from '../kit/panels.tsx';
import type { Hints, ScreenProps, Sight } from '../kit/screen.ts';
import { scrollToGame, useKeys } from '../kit/screen.ts';
import { type Advice, Offer, Pool, ratingOf, Team } from './cards.tsx';
import { Preview } from './preview.tsx';
import { adviceOn, DRAFT_RULES, OPENING, promptFor, shortened, sideName, waitingFor } from './words.ts';
import './draft.css';
import './pool.css';
import './narrow.css';
import './folded.css';

interface DraftProps extends ScreenProps<DraftTypes, 'onMove' | 'onAdvance' | 'onRewind' | 'onUndo'> {
  /** The side that picks at this screen, or null for a watcher. */
  readonly seat?: Side | null;
  /** The last pick is still on its way, and the next must wait for it. */
  readonly isLocked?: boolean;
  readonly hints?: Hints<Advice>;
  /** Why the other side's pick, or a hint, will not come. */
  readonly fault?: Localized | undefined;
}

/** Who makes each of the remaining picks. */
function Turns({ sight: { setup, state } }: { sight: Sight<DraftTypes> }): VNode {
  const { say } = useLanguage();
  const pickers = state.turns.map((side) => say(sideName(side, 'turn', setup.names)));
  const label = `${say({ ru: 'Очередь', en: 'Turns' })}: ${pickers.join(', ')}`;
  return (
    <div class="turns" role="img" aria-label={label} title={label}>
      {state.turns.map((side, index) => (
        <span key={state.turns.length - index} data-side={side} />
      ))}
    </div>
  );
}

function Thinking(): VNode {
  return (
    <span class="thinking">
      <Icon name="game-icons:sands-of-time" />
    </span>
  );
}

/** The draft before its battle: the two teams, and the pool between them. */
function Picks({ sight, seat = 'player', isLocked, onMove, onUndo, hints, fault }: DraftProps): VNode {
  const { say } = useLanguage();
  const { setup, state, beat } = sight;
  const [hand, setHand] = useState<{ thing: number; beat: number }>();
  const [isUnfolded, setUnfolded] = useState(false);
  const canFold = setup.things.some((thing) => abilitiesIn(thing).length > 0);
  const board = useRef<HTMLDivElement>(null);
  const turn = itemAt(state.turns, 0);
  const isOwnTurn = turn === seat;
  const picker = setup.names && shortened(setup.names[turn]);
  const held = isOwnTurn && hand?.beat === beat ? hand.thing : undefined;
  const hint = hints?.advice;
  const best = hint?.[0];

  const focus = (selector: string): void => board.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => focus('.team .offer'), [held]);
  const putDown = (): void => {
    focus('.pool [aria-pressed="true"]');
    setHand(undefined);
  };
  useKeys({ Escape: held === undefined ? undefined : putDown });

  const pick = (index: number): void => {
    if (state.phase === 'fighters') onMove({ type: 'fighter', fighter: index });
    else setHand(index === held ? undefined : { thing: index, beat });
  };
  const offerWearer = (wearer: number, face: VNode): VNode | undefined => {
    if (held === undefined || !wearersOf(state).includes(wearer)) return undefined;
    const rating = ratingOf(hint, (move) => move.type === 'thing' && move.thing === held && move.wearer === wearer);
    const move = { type: 'thing', thing: held, wearer } as const;
    const give = (): void => {
      putDown();
      onMove(move);
    };
    const dressed = itemAt(afterPick(setup.fighters, state, move).fighters, wearer);
    return (
      <Offer isOpen rating={rating} onPick={give}>
        {face}
        <Preview before={itemAt(state.fighters, wearer)} after={dressed} />
      </Offer>
    );
  };
  const isRating = hints?.isOn && !hint && !fault && isOwnTurn;

  return (
    <div ref={board} class="draft" data-folded={canFold ? String(!isUnfolded) : undefined} data-holding={held}>
      <div class="teams">
        <Team state={state} side="player" names={setup.names} offer={offerWearer} />
        <Team state={state} side="computer" names={setup.names} offer={offerWearer} />
        <h2 class="prompt name" tabIndex={-1} aria-live="polite">
          {!isOwnTurn && !fault && <Thinking />}
          {say(isOwnTurn ? promptFor(state, held, picker) : waitingFor(picker))}
        </h2>
        <div class="fold">
          <Button
            kind="quiet"
            icon="game-icons:magnifying-glass"
            pressed={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            <span class="visually-hidden">{say({ ru: 'Команды подробно', en: 'The teams in full' })}</span>
          </Button>
        </div>
      </div>
      <div class="stack market">
        <div class="row">
          <Turns sight={sight} />
          {hints && <HintsButton {...hints} />}
          {onUndo && <UndoButton canUndo={sight.canUndo} onUndo={onUndo} />}
        </div>
        <div role="status" class={hints?.isOn ? 'advice name' : 'advice unasked'}>
          {best && say(adviceOn(state, best.move, best.win))}
          {best?.move.type === 'fighter' && <AbilityChips of={itemAt(state.fighters, best.move.fighter)} />}
          {best?.move.type === 'thing' && <AbilityChips of={itemAt(state.things, best.move.thing)} signed />}
          {isRating && <Thinking />}
          {isRating && say({ ru: 'Тренер думает…', en: 'The coach is thinking…' })}
        </div>
        <Fault text={fault} />
        <Pool sight={sight} isOpen={isOwnTurn && !isLocked} hint={hint} held={held} onPick={pick} />
        <Legend sight={sight} />
      </div>
    </div>
  );
}

/** A new phase takes the pressed card off the page. The focus then goes to what the player needs next. */
function useFocusAcross(phase: string): void {
  const previous = useRef(phase);
  useLayoutEffect(() => {
    if (previous.current !== phase && document.activeElement === document.body) {
      document.querySelector<HTMLElement>('.prompt, .remote .primary')?.focus({ preventScroll: true });
      scrollToGame();
    }
    previous.current = phase;
  }, [phase]);
}

export function DraftScreen(props: DraftProps): VNode {
  const { setup, state, lines } = props.sight;
  useFocusAcross(state.phase);
  const isBattle = state.phase === 'battle';
  return (
    <>
      {isBattle ? <Battle {...props} /> : <Picks {...props} />}
      {!isBattle && props.children}
      <div class="columns afterword">
        {!isBattle && <Log lines={lines} opening={OPENING} />}
        <Rules points={[...DRAFT_RULES, ...battleRules(setup)]} />
      </div>
    </>
  );
}
