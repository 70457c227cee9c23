import './scenario-input.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TiltyardError } from '../../engine/errors.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { excerpt } from '../../engine/names.ts';
import type { Remedy, ScenarioGame } from '../../scenario/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { isText, type ScenarioReader, type Source, titleOf } from './use-scenario.ts';

export interface Verdict {
  readonly notes: readonly Localized[];
  readonly fault?: Localized;
}

/** What a game says of some settings, or why it will not take them. */
export function verdictOf(notes: () => Localized[]): Verdict {
  try {
    return { notes: notes() };
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    return { notes: [], fault: error.text };
  }
}

export function Notes({ notes }: { notes: readonly Localized[] }): VNode | null {
  const { say } = useLanguage();
  return notes.length > 0 ? <p class="notice">{notes.map(say).join('\n')}</p> : null;
}

const REPLACED = { ru: 'вместо прежнего с тем же именем', en: 'in place of the earlier one of that name' };

const ROLES = {
  fighters: { ru: 'Это бойцы', en: 'These are fighters' },
  things: { ru: 'Это вещи', en: 'These are things' },
};
const ONLY = {
  fighters: { ru: 'Взять только бойцов', en: 'Take only the fighters' },
  things: { ru: 'Взять только вещи', en: 'Take only the things' },
};

interface RemedyProps {
  readonly remedy: Remedy;
  readonly source: Source;
  /** Reads this in the source's place. */
  readonly onChoose: (source: Source) => void;
}

/** The buttons that settle the reader's doubt about one source, if it has such a doubt. */
function RemedyChoice({ remedy, source, onChoose }: RemedyProps): VNode | null {
  const { say } = useLanguage();
  if (remedy.kind !== 'list' && remedy.kind !== 'role') return null;
  const options =
    remedy.kind === 'list'
      ? remedy.lists.map((name) => ({ label: excerpt(name), said: { list: [...(source.list ?? []), name] } }))
      : remedy.roles.map((role) => ({ label: say((remedy.roles.length > 1 ? ROLES : ONLY)[role]), said: { role } }));
  return (
    <fieldset class="row remedy">
      <legend class="name">
        {titleOf(source)}: {say({ ru: 'что прочитать?', en: 'what should be read?' })}
      </legend>
      {options.map(({ label, said }) => (
        <Button key={label} onClick={() => onChoose({ ...source, ...said })}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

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
              <span class="name">
                {titleOf(source)} {source.isReplacement && <small class="muted">{say(REPLACED)}</small>}
              </span>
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
