import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isSameData, itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { opponentOf } from '../../games/dragon/looks.ts';
import { hasOwnMoves } from '../../games/dragon/monster.ts';
import { OPPONENTS } from '../../games/dragon/opponents.ts';
import { DUEL_FIELDS } from '../../games/dragon/settings.ts';
import type { DuelSetup } from '../../games/dragon/types.ts';
import { heroNow } from '../../games/saga/rules.ts';
import type { Boon } from '../../games/saga/types.ts';
import { effectOf } from '../../games/saga/words.ts';
import { formatChance, formatRoughChance } from '../../lab/chances.ts';
import type { SagaHint } from '../../play/saga-coach.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault, Icon } from '../../views/parts.tsx';
import { WORKING } from '../dragon/coach.ts';
import { MoveLists } from '../dragon/move-lists.tsx';
import { dragonKeys, heroKeys, StatBlock } from '../dragon/stats.tsx';
import { HintsButton, Rules, UndoButton, Working } from '../kit/panels.tsx';
import { useKeys } from '../kit/screen.ts';
import { Baggage, BoonIcon } from './boons.tsx';
import { useSagaThought } from './coach.ts';
import { LairScene } from './lair-scene.tsx';
import { type StageProps, useHintMark } from './stage.ts';
import { ALL_RULES } from './words.ts';
import './treasure.css';

function Chance({ index, hint }: { index: number; hint: SagaHint | undefined }): VNode {
  const { language, say } = useLanguage();
  if (!hint) return <span class="hint">{say({ ru: 'считаю…', en: 'working…' })}</span>;
  const { move, win } = itemAt(hint.moves, index);
  const isBest = isSameData(move, hint.best);
  return (
    <span class={isBest ? 'hint best' : 'hint'}>
      {say(isBest ? { ru: 'лучшее: ', en: 'best: ' } : { ru: 'победа: ', en: 'win: ' })}
      {hint.exact ? formatChance(win, language, 1) : formatRoughChance(win, language)}
    </span>
  );
}

interface CardProps {
  readonly treasure: Boon;
  readonly index: number;
  readonly isCharmed: boolean;
  readonly onTake: () => void;
  readonly children: VNode | false;
}

function Card({ treasure, index, isCharmed, onTake, children }: CardProps): VNode {
  const { language, say } = useLanguage();
  useKeys({ [index + 1]: onTake });
  return (
    <button
      type="button"
      class={isCharmed ? 'button treasure charmed' : 'button treasure'}
      aria-keyshortcuts={String(index + 1)}
      onClick={onTake}
    >
      <span class="jewel">
        <BoonIcon boon={treasure} />
        {isCharmed && <Icon name="game-icons:sparkles" />}
      </span>
      <span class="name">{nameIn(treasure.name, language)}</span>{' '}
      <small>
        {isCharmed && <span class="visually-hidden">{say({ ru: 'заговорено: ', en: 'charmed: ' })}</span>}
        {effectOf(treasure, language)}
      </small>{' '}
      {children}
      <kbd>{index + 1}</kbd>
    </button>
  );
}

function Foe({ duel }: { duel: DuelSetup }): VNode {
  const { say } = useLanguage();
  const { dragon } = duel;
  const id = opponentOf(dragon);
  return (
    <StatBlock
      fields={DUEL_FIELDS.dragon}
      keys={dragonKeys(dragon)}
      values={dragon}
      lead={id && <p class="tone-quip">{say(OPPONENTS[id].character)}</p>}
    >
      {hasOwnMoves(dragon) && <MoveLists setup={duel} />}
    </StatBlock>
  );
}

/** Before a duel: who is next, how the hero stands, and the three treasures. */
export function TreasureStage(props: StageProps): VNode {
  const { say } = useLanguage();
  const { driver, hints, onMove, children } = props;
  const { sight, onUndo } = driver.screen;
  const { setup, state } = sight;
  const { dragon, treasures } = itemAt(setup.lairs, state.lair);
  const duel = useMemo((): DuelSetup => ({ rules: 'tactics', hero: heroNow(state), dragon }), [sight.beat]);
  const { answer, fault, isBusy } = useSagaThought(driver, hints.isOn);
  useHintMark(props, answer?.hint);
  return (
    <>
      <div class="game lair">
        <div class="stack">
          <LairScene sight={sight} />
          <fieldset class="treasures">
            <legend>
              {say(
                state.isChampion
                  ? { ru: 'Выберите заговорённое сокровище', en: 'Take one charmed treasure' }
                  : { ru: 'Выберите одно сокровище', en: 'Take one treasure' },
              )}
            </legend>
            {state.offer?.map((treasure, index) => (
              <Card
                key={index}
                treasure={treasure}
                index={index}
                isCharmed={!isSameData(treasure.adds, itemAt(treasures, index).adds)}
                onTake={() => onMove({ type: 'treasure', treasure: index })}
              >
                {hints.isOn && !fault && <Chance index={index} hint={answer?.hint} />}
              </Card>
            ))}
          </fieldset>
          <div class="helpers">
            <HintsButton {...hints} />
            {onUndo && <UndoButton canUndo={sight.canUndo} onUndo={onUndo} />}
          </div>
          {isBusy && <Working text={WORKING} share={answer?.share} />}
          <Fault text={fault} />
        </div>
        <div class="stack sides">
          <Foe duel={duel} />
          <StatBlock fields={DUEL_FIELDS.hero} keys={heroKeys('tactics')} values={duel.hero} />
        </div>
        <Baggage setup={setup} state={state} />
      </div>
      {children}
      <div class="afterword">
        <Rules {...ALL_RULES} />
      </div>
    </>
  );
}
