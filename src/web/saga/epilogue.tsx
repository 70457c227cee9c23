import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { isSameData } from '../../engine/lists.ts';
import { gloryOf } from '../../games/saga/rules.ts';
import type { SagaTypes } from '../../games/saga/types.ts';
import { ENDINGS, GLORY_RULE } from '../../games/saga/words.ts';
import { PLAYED_BEFORE, shareLine, withRun } from '../../play/saga-results.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import { Button, copyField } from '../kit/controls.tsx';
import { Log } from '../kit/panels.tsx';
import type { TableProps } from '../table/table.ts';
import { Toolbar } from '../table/toolbar.tsx';
import { useSagaThought } from './coach.ts';
import type { Results } from './results.ts';
import { SagaReviewPanel } from './review.tsx';
import { Marks, RoadMap } from './road.tsx';
import { Score } from './score.tsx';
import { useArrival } from './stage.ts';

const COPIED = { ru: 'Строка скопирована.', en: 'Line copied.' };
const SELECTED = { ru: 'Строка выделена: скопируйте её сами.', en: 'The line is selected: copy it yourself.' };

function Boast({ line, onAgain }: { line: string; onAgain: () => void }): VNode {
  const { say } = useLanguage();
  const field = useRef<HTMLTextAreaElement>(null);
  const [message, setMessage] = useState<Localized>();
  const copy = async (): Promise<void> => {
    const pressed = document.activeElement;
    if (!field.current) return;
    const isCopied = await copyField(field.current);
    setMessage(isCopied ? COPIED : SELECTED);
    if (isCopied && pressed instanceof HTMLElement) pressed.focus();
  };
  return (
    <div class="boast">
      <textarea
        ref={field}
        readOnly
        rows={2}
        value={line}
        aria-label={say({ ru: 'Строка для друзей', en: 'A line to share' })}
      />
      <Button icon="game-icons:quill-ink" onClick={copy}>
        {say({ ru: 'Скопировать', en: 'Copy' })}
      </Button>
      <Button kind="primary" onClick={onAgain}>
        {say({ ru: 'Ещё раз', en: 'Play again' })}
      </Button>
      <small role="status">{message && say(message)}</small>
    </div>
  );
}

export function Epilogue({ table, results }: TableProps<SagaTypes> & { results: Results }): VNode {
  const { language, say } = useLanguage();
  const { driver, session } = table;
  const { setup, state, lines } = driver.sight;
  const outcome = session.outcome === 'won' ? 'won' : 'lost';
  const thought = useSagaThought(driver, true);
  const first = results.runs.find(({ seed }) => seed === session.seed);
  const isRepeat = first && !isSameData([first], withRun([], session));
  return (
    <div class="saga epilogue" data-outcome={outcome}>
      <div class="game">
        <RoadMap setup={setup} state={state} />
        <section class="panel stack story">
          <h2 ref={useArrival()} tabIndex={-1}>
            {say(ENDINGS[outcome])}
          </h2>
          <p class="tale">{lines.at(-1)?.text}</p>
          <div class="row">
            <p class="glory">
              <Icon name="game-icons:laurels-trophy" /> {say({ ru: 'Слава', en: 'Glory' })}{' '}
              <strong>{gloryOf(state)}</strong>
            </p>
            <Marks setup={setup} seed={session.seed} />
          </div>
          <Boast line={shareLine(session, language)} onAgain={() => table.deal({})} />
          {isRepeat && <p class="stage-note">{say(PLAYED_BEFORE)}</p>}
          <Score results={results} />
        </section>
        <small class="muted">{say(GLORY_RULE)}</small>
      </div>
      <div class="stack afterword">
        <SagaReviewPanel thought={thought} />
      </div>
      <Toolbar table={table} hasUndo />
      <div class="afterword">
        <Log lines={lines} opening={undefined} />
      </div>
    </div>
  );
}
