import type { ComponentChildren, VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { excerpt } from '../../engine/names.ts';
import { dailySeed, dayOf } from '../../games/saga/daily.ts';
import type { SagaTypes } from '../../games/saga/types.ts';
import { PROLOGUE, SAGA_RULES } from '../../games/saga/words.ts';
import { PLAYED_BEFORE } from '../../play/saga-results.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import { Rules } from '../kit/panels.tsx';
import type { TableProps } from '../table/table.ts';
import { Toolbar } from '../table/toolbar.tsx';
import { Givers } from './boons.tsx';
import { openDaily } from './daily.ts';
import type { Results } from './results.ts';
import { RoadMap } from './road.tsx';
import { Score } from './score.tsx';
import { useArrival } from './stage.ts';
import { ALL_RULES, DAILY } from './words.ts';

interface StartProps {
  readonly icon: IconName;
  readonly title: Localized;
  readonly isMain: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

function Start({ icon, title, isMain, onPress, children }: StartProps): VNode {
  const { say } = useLanguage();
  return (
    <button type="button" class={isMain ? 'button primary start' : 'button start'} onClick={onPress}>
      <Icon name={icon} />
      <span>{say(title)}</span> <small class="name">{children}</small>
    </button>
  );
}

/** The way in. */
export function Prologue({ table, results }: TableProps<SagaTypes> & { results: Results }): VNode {
  const { language, say } = useLanguage();
  const { setup, state } = table.driver.sight;
  const [{ seed }, today] = [table.session, dailySeed()];
  const isPlayed = (some: string): boolean => results.runs.some((run) => run.seed === some);
  // One that came as a record, or by its seed, is not to be swapped for another.
  const isChosen = !table.saver.isBlank && seed !== today;
  const isDailyMain = seed === today || !(isChosen || isPlayed(today));

  const setOut = (): void => {
    if (table.session.view().stage === 'prologue') table.driver.advance(1);
  };
  const startDaily = async (): Promise<void> => {
    await openDaily(table);
    if (table.session.seed === dailySeed()) setOut();
  };
  const startOther = (): void => {
    if (!isChosen && dayOf(seed)) table.deal({});
    setOut();
  };
  const date = new Date().toLocaleDateString(language, { day: 'numeric', month: 'long' });
  return (
    <div class="saga prologue">
      <div class="game">
        <RoadMap setup={setup} state={state} />
        <section class="panel stack story">
          <h2 ref={useArrival()} tabIndex={-1}>
            {say({ ru: 'За море, на чудищ', en: 'Beyond the sea' })}
          </h2>
          <p class="tale">{say(PROLOGUE)}</p>
          <div class="starts">
            <Start icon="game-icons:sunrise" title={DAILY} isMain={isDailyMain} onPress={startDaily}>
              {isPlayed(today)
                ? say(PLAYED_BEFORE)
                : `${date}: ${say({ ru: 'одна на всех', en: 'the same for everyone' })}`}
            </Start>
            <Start
              icon="game-icons:perspective-dice-six-faces-random"
              title={
                isChosen ? { ru: 'Начать эту сагу', en: 'Begin this saga' } : { ru: 'Новая сага', en: 'A new saga' }
              }
              isMain={!isDailyMain}
              onPress={startOther}
            >
              {!isChosen && say({ ru: 'чудища и сокровища по жребию', en: 'monsters and treasures by lot' })}
              {isChosen &&
                say(isPlayed(seed) ? PLAYED_BEFORE : { ru: `код ${excerpt(seed)}`, en: `seed ${excerpt(seed)}` })}
            </Start>
          </div>
          <Score results={results} />
        </section>
      </div>
      <Givers setup={setup}>{say(SAGA_RULES.crossing)}</Givers>
      <Toolbar table={table} />
      <div class="afterword">
        <Rules {...ALL_RULES} points={ALL_RULES.points.filter((point) => point !== SAGA_RULES.crossing)} />
      </div>
    </div>
  );
}
