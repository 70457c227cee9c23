// A player's decisions. A pick is final, so it takes two presses in two places: one marks it, and one sends it.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { MOST_THINGS_WORN } from '../../games/arena/fields.ts';
import { stateOf, wearing } from '../../games/arena/fighter.ts';
import type { Fighter, ThingData } from '../../games/arena/types.ts';
import { fighterAfter } from '../../games/tournament/outfit.ts';
import type { Outfit, ThingPick } from '../../games/tournament/types.ts';
import { AbilityLegend } from '../../views/arena/abilities.tsx';
import { FighterFace, ThingFace } from '../../views/arena/cards.tsx';
import { useLanguage } from '../../views/language.ts';
import { Preview } from '../draft/preview.tsx';
import type { Decision } from './decision.ts';

interface OptionProps {
  readonly group: string;
  readonly isMarked: boolean;
  readonly onMark: () => void;
  readonly children: ComponentChildren;
}

function Option({ group, isMarked, onMark, children }: OptionProps): VNode {
  return (
    <label class="card option">
      <input type="radio" name={group} checked={isMarked} onChange={onMark} />
      {children}
    </label>
  );
}

interface OptionsProps {
  readonly legend: Localized;
  readonly isNamed?: boolean;
  readonly decision: Decision;
  readonly children: ComponentChildren;
}

function Options({ legend, isNamed, decision, children }: OptionsProps): VNode {
  const { say } = useLanguage();
  return (
    <fieldset class="options" disabled={decision.step === 'sending' || decision.step === 'made'}>
      <legend class={isNamed ? 'name' : 'visually-hidden'}>{say(legend)}</legend>
      {children}
    </fieldset>
  );
}

function buttonAt(step: Decision['step']): Localized {
  if (step === 'made') return { ru: 'Выбор сделан', en: 'Your pick is made' };
  return step === 'sending'
    ? { ru: 'Отправляем…', en: 'Sending…' }
    : { ru: 'Подтвердить выбор', en: 'Confirm the pick' };
}

function PickForm({ decision, children }: { decision: Decision; children: ComponentChildren }): VNode {
  const { say } = useLanguage();
  const button = useRef<HTMLButtonElement>(null);
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    // The focus goes to what is left to mark, or else off the marked card, which is about to be disabled.
    const unmarked = [...event.currentTarget.querySelectorAll('fieldset')].find(
      (set) => !set.querySelector(':checked'),
    );
    (unmarked?.querySelector('input') ?? button.current)?.focus();
    decision.send();
  };
  return (
    <form class="picker" data-step={decision.step} onSubmit={submit}>
      {children}
      <div class="picker-foot">
        <button ref={button} type="submit" class="button primary" aria-disabled={decision.step !== 'marked'}>
          {say(buttonAt(decision.step))}
        </button>
      </div>
    </form>
  );
}

export function ClassPicker({ classes, decision }: { classes: readonly Fighter[]; decision: Decision }): VNode {
  const { pick } = decision;
  return (
    <PickForm decision={decision}>
      <Options legend={{ ru: 'Классы на выбор', en: 'Classes on offer' }} decision={decision}>
        {classes.map((kind, index) => (
          <Option
            key={index}
            group="class"
            isMarked={pick?.type === 'class' && pick.class === index}
            onMark={() => decision.mark({ type: 'class', class: index })}
          >
            <FighterFace fighter={stateOf(kind)} />
            <AbilityLegend of={[kind]} />
          </Option>
        ))}
      </Options>
    </PickForm>
  );
}

interface ThingPickerProps {
  readonly outfit: Outfit;
  readonly offer: readonly ThingData[];
  readonly decision: Decision;
}

function Change({ outfit, offer, pick }: Omit<ThingPickerProps, 'decision'> & { pick: ThingPick }): VNode {
  const before = stateOf(wearing(outfit.class, outfit.things));
  return <Preview before={before} after={stateOf(fighterAfter(outfit, offer, pick))} />;
}

/** The second half of a pick with full hands: which of the things worn the new one replaces. */
function Swaps({ thing, ...props }: ThingPickerProps & { thing: number }): VNode {
  const { outfit, decision } = props;
  const { pick } = decision;
  const { name } = itemAt(props.offer, thing);
  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Arrow keys pass through the things one by one, and the page must not run away from them.
    if (!document.querySelector('.option :focus-visible')) whole.current?.scrollIntoView({ block: 'nearest' });
  }, [thing]);
  return (
    <div ref={whole} class="swaps">
      <Options
        legend={{ ru: `${nameIn(name, 'ru')}: что снять взамен?`, en: `${nameIn(name, 'en')}: what does it replace?` }}
        isNamed
        decision={decision}
      >
        {outfit.things.map((worn, replaces) => (
          <Option
            key={replaces}
            group="replaces"
            isMarked={pick?.type === 'thing' && pick.replaces === replaces}
            onMark={() => decision.mark({ type: 'thing', thing, replaces })}
          >
            <ThingFace thing={worn} />
            <Change {...props} pick={{ type: 'thing', thing, replaces }} />
          </Option>
        ))}
      </Options>
    </div>
  );
}

export function ThingPicker(props: ThingPickerProps): VNode {
  const { say } = useLanguage();
  const { outfit, offer, decision } = props;
  const { pick } = decision;
  const isFull = outfit.things.length >= MOST_THINGS_WORN;
  return (
    <PickForm decision={decision}>
      <Options legend={{ ru: 'Вещи на выбор', en: 'Things on offer' }} decision={decision}>
        {offer.map((data, thing) => (
          <Option
            key={thing}
            group="thing"
            isMarked={pick?.type === 'thing' && pick.thing === thing}
            onMark={() => decision.mark({ type: 'thing', thing })}
          >
            <ThingFace thing={data} />
            <AbilityLegend of={[data]} />
            {!isFull && <Change {...props} pick={{ type: 'thing', thing }} />}
          </Option>
        ))}
        {isFull && (
          <Option group="thing" isMarked={pick?.type === 'decline'} onMark={() => decision.mark({ type: 'decline' })}>
            <strong>{say({ ru: 'Ничего не менять', en: 'Change nothing' })}</strong>
          </Option>
        )}
      </Options>
      {isFull && pick?.type === 'thing' && <Swaps {...props} thing={pick.thing} />}
    </PickForm>
  );
}
