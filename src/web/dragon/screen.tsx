import type { ComponentChildren, VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { DUEL_FIELDS } from '../../games/dragon/settings.ts';
import type { DuelRules, DuelTypes } from '../../games/dragon/types.ts';
import type { DuelReview } from '../../play/review.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { Ending, HintsButton, Log, Rules, UndoButton } from '../kit/panels.tsx';
import type { Hints, ScreenProps } from '../kit/screen.ts';
import { MODES, modeOf } from './modes.ts';
import { type Advice, Moves } from './moves.tsx';
import { Review } from './review.tsx';
import { DuelScene } from './scene.tsx';
import { DRAGON_KEYS, heroKeys, StatBlock } from './stats.tsx';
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

const SHARED: readonly Localized[] = [
  {
    ru: 'Первым ходит герой. Урон — это сила плюс оружие минус защита противника.',
    en: "The hero moves first. Damage is strength plus weapon, less the other side's defence.",
  },
  {
    ru: 'Дракон спит, бьёт когтями или дышит огнём. Урон от огня вдвое больше силы дракона, и защита тут не спасает.',
    en: 'The dragon sleeps, claws or spits fire. Fire deals twice its strength, whatever the defence.',
  },
  {
    ru: 'Поднятый щит на один раунд усиливает защиту и целиком гасит огонь.',
    en: 'The shield adds to the defence for one round, and stops fire entirely.',
  },
];

const DUEL_RULES_TEXT: Readonly<Record<DuelRules, readonly Localized[]>> = {
  classic: SHARED,
  tactics: [
    ...SHARED,
    {
      ru: 'Дракон объявляет ход заранее. Каждый принятый удар отнимает у щита единицу прочности.',
      en: "The dragon announces its move. Each strike that meets the shield uses one of the shield's blocks.",
    },
    { ru: 'Замах бьёт вдвое сильнее атаки, но попадает реже.', en: 'A heavy blow deals double, but lands less often.' },
  ],
};

interface DuelProps extends ScreenProps<DuelTypes, 'onMove' | 'onUndo' | 'onAgain'> {
  readonly hints?: Hints<Advice>;
  /** More buttons beside the hints and the undo. */
  readonly helpers?: ComponentChildren;
  readonly notes?: readonly Localized[];
  readonly review?: DuelReview | undefined;
}

export function DuelScreen({ sight, onMove, onUndo, onAgain, hints, review, ...more }: DuelProps): VNode {
  const { say } = useLanguage();
  const { setup, state, status } = sight;
  return (
    <>
      <div class="game">
        <div class="stack">
          <DuelScene sight={sight}>
            {status.kind === 'over' && (
              <Ending title={say(ENDINGS[status.outcome])} onAgain={onAgain}>
                {review && (
                  <Button onClick={() => document.getElementById('review')?.focus()}>
                    {say({ ru: 'Разбор ↓', en: 'Review ↓' })}
                  </Button>
                )}
              </Ending>
            )}
          </DuelScene>
          <Moves setup={setup} state={state} isOver={status.kind === 'over'} advice={hints?.advice} onMove={onMove} />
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
        <Log lines={sight.lines} opening={MODES.find(({ value }) => value === modeOf(setup))?.about} />
      </div>
      {more.children}
      <div class="stack afterword">
        {review && <Review review={review} />}
        <div class="duel-facts">
          <StatBlock fields={DUEL_FIELDS.hero} keys={heroKeys(setup.rules)} values={setup.hero} />
          <StatBlock fields={DUEL_FIELDS.dragon} keys={DRAGON_KEYS} values={setup.dragon} />
          <Rules points={DUEL_RULES_TEXT[setup.rules]} />
        </div>
      </div>
    </>
  );
}
