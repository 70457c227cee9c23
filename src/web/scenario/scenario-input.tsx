import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { itemAt } from '../../engine/lists.ts';
import type { ScenarioGame } from '../../scenario/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { Notes } from './notes.tsx';
import { RemedyChoice } from './remedies.tsx';
import { isText, type Source, titleOf } from './sources.ts';
import type { ScenarioReader } from './use-scenario.ts';
import './scenario-input.css';

interface ScenarioInputProps<Id extends ScenarioGame> {
  readonly reader: ScenarioReader<Id>;
  /** A sample of what may be pasted. */
  readonly example: string;
  /** More to say of what was read. */
  readonly children?: ComponentChildren;
}

/** Where a scenario is chosen or pasted, and its faults and warnings are shown. */
export function ScenarioInput<Id extends ScenarioGame>({ reader, example, children }: ScenarioInputProps<Id>): VNode {
  const { say } = useLanguage();
  const { reading, held, give, hold } = reader;
  const picker = useRef<HTMLInputElement>(null);
  const whole = useRef<HTMLDivElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const choose = (input: HTMLInputElement): void => {
    if (input.files?.length) give([...input.files]);
    input.value = '';
  };
  const change = (sources: readonly Source[]): void => {
    // The button that was pressed is about to go.
    whole.current?.querySelector('button')?.focus({ preventScroll: true });
    hold(sources);
  };
  // A file may be dropped anywhere on the page, far from here.
  useEffect(() => {
    const needsReading = reading?.fault || reading?.scenario?.warnings[0];
    const isTyping = document.activeElement instanceof HTMLTextAreaElement && reading?.sources.every(isText);
    if (needsReading && !isTyping) report.current?.scrollIntoView({ block: 'nearest' });
  }, [reading]);
  return (
    <div ref={whole} class="stack scenario-input">
      <div class="row">
        <Button kind="quiet" icon="game-icons:open-book" onClick={() => picker.current?.click()}>
          {say({ ru: 'Выбрать файл', en: 'Choose a file' })}
        </Button>
        <small class="muted">
          {say({
            ru: 'или перетащите его сюда: Excel, YAML, JSON, CSV, Python',
            en: 'or drop it here: Excel, YAML, JSON, CSV, Python',
          })}
        </small>
        <input ref={picker} type="file" multiple hidden onChange={(event) => choose(event.currentTarget)} />
      </div>
      <label class="field">
        {say({ ru: 'Или вставьте текст', en: 'Or paste the text' })}
        <textarea
          value={reader.text}
          rows={3}
          spellcheck={false}
          placeholder={example}
          onInput={(event) => reader.type(say({ ru: 'текст', en: 'text' }), event.currentTarget.value)}
        />
      </label>
      {held.map(
        (source, index) =>
          !isText(source) && (
            <div key={index} class="row given-file">
              <span class="name">{titleOf(source)}</span>
              <Button kind="quiet" onClick={() => change(held.toSpliced(index, 1))}>
                {say({ ru: 'Убрать', en: 'Remove' })} <span class="visually-hidden">{titleOf(source)}</span>
              </Button>
            </div>
          ),
      )}
      <div ref={report} class="stack report">
        <div role="status" class="stack">
          {reading?.fault && <p class="notice error">{say(reading.fault)}</p>}
          {reading?.scenario && (
            <p class="tone-heal name">
              {say({ ru: 'Прочитано', en: 'Read' })}: {reading.sources.map(titleOf).join(', ')}
            </p>
          )}
          <Notes notes={reading?.scenario?.warnings ?? []} />
          {children}
        </div>
        {reading?.remedies?.map((remedy, index) => (
          <RemedyChoice
            key={index}
            remedy={remedy}
            source={itemAt(reading.sources, remedy.source)}
            onChoose={(source) => change(reading.sources.with(remedy.source, source))}
          />
        ))}
      </div>
    </div>
  );
}
