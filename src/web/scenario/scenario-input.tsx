import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameId, ListRole } from '../../scenario/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/button.tsx';
import { Notes } from './notes.tsx';
import type { ScenarioReader } from './use-scenario.ts';
import './scenario-input.css';

interface ScenarioInputProps<Id extends GameId> {
  readonly reader: ScenarioReader<Id>;
  /** A sample of what may be pasted. */
  readonly example: string;
  /** More to say of what was read. */
  readonly children?: ComponentChildren;
}

/** Where a scenario is chosen or pasted, and its faults and warnings are shown. */
export function ScenarioInput<Id extends GameId>({ reader, example, children }: ScenarioInputProps<Id>): VNode {
  const { say } = useLanguage();
  const { reading, give, retryAs } = reader;
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const choose = (input: HTMLInputElement): void => {
    if (input.files?.length) give([...input.files]);
    input.value = '';
  };
  const retry = (role: ListRole): void => {
    box.current?.focus();
    retryAs?.(role);
  };
  return (
    <div class="stack scenario-input">
      <div class="row">
        <Button kind="quiet" icon="game-icons:open-book" onClick={() => picker.current?.click()}>
          {say({ ru: 'Выбрать файл', en: 'Choose a file' })}
        </Button>
        <small class="muted">
          {say({
            ru: 'или перетащите его сюда: YAML, JSON, CSV, Python',
            en: 'or drop it here: YAML, JSON, CSV, Python',
          })}
        </small>
        <input ref={picker} type="file" multiple hidden onChange={(event) => choose(event.currentTarget)} />
      </div>
      <label class="field">
        {say({ ru: 'Или вставьте текст', en: 'Or paste the text' })}
        <textarea
          ref={box}
          rows={3}
          spellcheck={false}
          placeholder={example}
          onInput={(event) => reader.type(say({ ru: 'текст', en: 'text' }), event.currentTarget.value)}
        />
      </label>
      <div role="status" class="stack">
        {reading?.fault && <p class="notice error">{say(reading.fault)}</p>}
        {reading?.scenario && (
          <p class="tone-heal name">
            {say({ ru: 'Прочитано', en: 'Read' })}: {reading.names}
          </p>
        )}
        <Notes notes={reading?.scenario?.warnings ?? []} />
        {children}
      </div>
      {retryAs && (
        <div class="row">
          <Button onClick={() => retry('fighters')}>{say({ ru: 'Это бойцы', en: 'These are fighters' })}</Button>
          <Button onClick={() => retry('things')}>{say({ ru: 'Это вещи', en: 'These are things' })}</Button>
        </div>
      )}
    </div>
  );
}
