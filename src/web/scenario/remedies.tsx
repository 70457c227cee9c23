import type { VNode } from 'preact';
import { excerpt } from '../../engine/names.ts';
import type { Remedy } from '../../scenario/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';
import { type Source, titleOf } from './sources.ts';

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
export function RemedyChoice({ remedy, source, onChoose }: RemedyProps): VNode | null {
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
