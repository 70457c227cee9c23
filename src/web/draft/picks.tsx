import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { wearersOf } from '../../games/draft/rules.ts';
import type { DraftState, DraftTypes } from '../../games/draft/types.ts';
import { Fault } from '../../views/fault.tsx';
import { useLanguage } from '../../views/language.ts';
import { useKeys } from '../kit/keys.ts';
import type { Table } from '../kit/table.ts';
import { HintsButton, UndoButton } from '../kit/toolbar.tsx';
import { Offer, ratingOf } from './offer.tsx';
import { Pool } from './pool.tsx';
import { Team } from './team.tsx';
import { useThought } from './use-thought.ts';
import { adviceOn, promptFor } from './words.ts';

/** Who makes each of the remaining picks. */
function Turns({ state }: { state: DraftState }): VNode {
  const { say } = useLanguage();
  const names = { player: say({ ru: 'вы', en: 'you' }), computer: say({ ru: 'компьютер', en: 'computer' }) };
  const label = `${say({ ru: 'Очередь', en: 'Turns' })}: ${state.turns.map((side) => names[side]).join(', ')}`;
  return (
    <div class="turns" role="img" aria-label={label} title={label}>
      {state.turns.map((side, index) => (
        <span key={state.turns.length - index} data-side={side} />
      ))}
    </div>
  );
}

/** The draft before its battle: the two teams, and the pool between them. */
export function Picks({ table, state }: { table: Table<DraftTypes>; state: DraftState }): VNode {
  const { say } = useLanguage();
  const [wantsHint, setWantsHint] = useState(false);
  const [hand, setHand] = useState<{ thing: number; beat: number }>();
  const board = useRef<HTMLDivElement>(null);
  const { answer, fault, isBusy } = useThought(table, wantsHint);
  const held = hand?.beat === table.beat ? hand.thing : undefined;
  const hint = answer?.hint;
  const best = hint?.[0];

  const focus = (selector: string): void => board.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => focus('.team .offer'), [held]);
  const putDown = (): void => {
    focus('.pool [aria-pressed="true"]');
    setHand(undefined);
  };
  useKeys({ Escape: held === undefined ? undefined : putDown });

  const pick = (index: number): void => {
    if (state.phase === 'fighters') table.play({ type: 'fighter', fighter: index });
    else setHand(index === held ? undefined : { thing: index, beat: table.beat });
  };
  const offerWearer = (wearer: number, face: VNode): VNode | undefined => {
    if (held === undefined || !wearersOf(state).includes(wearer)) return undefined;
    const rating = ratingOf(hint, (move) => move.type === 'thing' && move.thing === held && move.wearer === wearer);
    const give = (): void => {
      putDown();
      table.play({ type: 'thing', thing: held, wearer });
    };
    return (
      <Offer isOpen rating={rating} onPick={give}>
        {face}
      </Offer>
    );
  };
  const isRating = isBusy && state.turns[0] === 'player';

  return (
    <div ref={board} class="draft">
      <div class="teams">
        <Team state={state} side="player" offer={offerWearer} />
        <Team state={state} side="computer" />
        <h2 class="prompt name" tabIndex={-1} aria-live="polite">
          {say(promptFor(state, held))}
        </h2>
      </div>
      <div class="stack market">
        <div class="row">
          <Turns state={state} />
          <HintsButton isOn={wantsHint} onChange={setWantsHint} />
          <UndoButton table={table} />
        </div>
        <div role="status" class={wantsHint ? 'advice name' : 'advice unasked'}>
          {best && say(adviceOn(state, best.move, best.win))}
          {isRating && say({ ru: 'Советник считает…', en: 'The adviser is thinking…' })}
        </div>
        <Fault text={fault} />
        <Pool state={state} moves={table.session.moves} hint={hint} held={held} onPick={pick} />
      </div>
    </div>
  );
}
