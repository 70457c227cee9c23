import type { ComponentChildren, VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { hasOwnMoves } from '../../games/dragon/monster.ts';
import { DUEL_FIELDS } from '../../games/dragon/settings.ts';
import type { DuelTypes } from '../../games/dragon/types.ts';
import { type DuelReview, reviewLines } from '../../play/review.ts';
import { useLanguage } from '../../views/language.ts';
import { Ending, HintsButton, Log, Rules, UndoButton } from '../kit/panels.tsx';
import { Review, ReviewButton } from '../kit/review.tsx';
import type { Hints, ScreenProps } from '../kit/screen.ts';
import { aboutMode, modeOf } from './modes.ts';
import { MoveLists } from './move-lists.tsx';
import { type Advice, Moves } from './moves.tsx';
import { rulesText } from './rules-text.ts';
import { DuelScene } from './scene.tsx';
import { dragonKeys, heroKeys, StatBlock } from './stats.tsx';
import './page.css';
import './scene.css';
import './poses.css';
import './acts.css';
import './upright.css';

const ENDINGS = {
  hero: { ru: 'Победа!', en: 'Victory!' },
  dragon: { ru: 'Поражение', en: 'Defeat' },
  draw: { ru: 'Ничья', en: 'A draw' },
};

const REVIEW_WORDS = {
  title: { ru: 'Разбор боя', en: 'The review' },
  caption: {
    ru: 'Шанс на победу после каждого раунда. Красным отмечена цена ошибок.',
    en: 'The chance to win after each round. Red marks what a mistake cost.',
  },
};

interface DuelProps extends ScreenProps<DuelTypes, 'onMove' | 'onUndo' | 'onAgain'> {
  readonly hints?: Hints<Advice>;
  /** More buttons beside the hints and the undo. */
  readonly helpers?: ComponentChildren;
  /** The way to change a monster's own moves. */
  readonly editor?: ComponentChildren;
  readonly notes?: readonly Localized[];
  readonly review?: DuelReview | undefined;
}

export function DuelScreen({ sight, onMove, onUndo, onAgain, hints, review, ...more }: DuelProps): VNode {
  const { language, say } = useLanguage();
  const { setup, state, status } = sight;
  return (
    <>
      <div class="game">
        <div class="stack">
          <DuelScene sight={sight}>
            {status.kind === 'over' && (
              <Ending title={say(ENDINGS[status.outcome])} onAgain={onAgain}>
                {review && <ReviewButton />}
              </Ending>
            )}
          </DuelScene>
          <Moves setup={setup} state={state} isOver={status.kind === 'over'} hints={hints} onMove={onMove} />
          <div class="helpers">
            {hints && <HintsButton {...hints} />}
            {onUndo && <UndoButton canUndo={sight.canUndo} onUndo={onUndo} />}
            {more.helpers}
          </div>
          {more.notes?.map((note) => (
            <p key={note.en} class="notice">
              {say(note)}
            </p>
          ))}
        </div>
        <Log lines={sight.lines} opening={aboutMode(modeOf(setup), setup.dragon)} />
      </div>
      {more.children}
      <div class="stack afterword">
        {review && <Review review={review} lines={reviewLines(review, language)} {...REVIEW_WORDS} />}
        <div class="duel-facts">
          <StatBlock fields={DUEL_FIELDS.hero} keys={heroKeys(setup.rules)} values={setup.hero} />
          <StatBlock fields={DUEL_FIELDS.dragon} keys={dragonKeys(setup.dragon)} values={setup.dragon}>
            {hasOwnMoves(setup.dragon) && (
              <>
                <MoveLists setup={setup} current={state.dragon.phase ?? 0} />
                {more.editor}
              </>
            )}
          </StatBlock>
          <Rules points={rulesText(setup)} />
        </div>
      </div>
    </>
  );
}
