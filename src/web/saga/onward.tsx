import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { SagaTypes } from '../../games/saga/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { useKeys } from '../kit/screen.ts';
import type { Driver } from '../table/driver.ts';
import { BoonList, giftsOf } from './boons.tsx';

const WORDS = {
  champion: { ru: 'Турнир ваш!', en: 'The tournament is yours!' },
  beaten: { ru: 'Турнир не задался.', en: 'The tournament is not won.' },
  gifts: { ru: 'Спасённые дарят герою:', en: 'Those saved give the hero:' },
  slain: {
    ru: 'Одним чудищем меньше. Впереди ночь у костра.',
    en: 'One monster fewer. A night by the fire lies ahead.',
  },
  won: { ru: 'Последнее чудище повержено!', en: 'The last monster is slain!' },
  lost: { ru: 'Здесь дорога героя кончается.', en: "Here the hero's road ends." },
};

/** What a finished game has brought, and the way on. It stays at the foot of the screen while the game is looked over. */
export function Onward({ driver, onPress }: { driver: Driver<SagaTypes>; onPress: () => void }): VNode {
  const { say } = useLanguage();
  const { setup, state, status, history, events } = driver.sight;
  const [box, wordsId] = [useRef<HTMLElement>(null), useId()];
  const isFresh = events.length > 0;
  // Not the button, which a player who is pressing Enter for each move would press unseen.
  useLayoutEffect(() => {
    if (isFresh) box.current?.focus({ preventScroll: true });
  }, []);
  useKeys({ KeyN: onPress });
  const gifts = state.stage === 'crossing' ? giftsOf(setup, state) : [];
  const words = (): string | undefined => {
    if (state.stage === 'duel') return say(WORDS[status.kind === 'over' ? status.outcome : 'slain']);
    return gifts.length > 0 ? say(WORDS.gifts) : driver.linesSince(history.length - 1)[0]?.text;
  };
  return (
    <section ref={box} class={isFresh ? 'onward fresh' : 'onward'} tabIndex={-1} aria-labelledby={wordsId}>
      <div id={wordsId}>
        <p>
          {state.stage === 'tournament' && <strong>{say(state.isChampion ? WORDS.champion : WORDS.beaten)} </strong>}
          {words()}
        </p>
        {gifts.length > 0 && <BoonList boons={gifts} />}
      </div>
      <Button kind="primary" icon="game-icons:footprint" onClick={onPress}>
        {say({ ru: 'Дальше', en: 'Onward' })} <kbd>N</kbd>
      </Button>
    </section>
  );
}
