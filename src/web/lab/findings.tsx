import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { type ClassId, classLabel, isClassId } from '../../games/arena/classes.ts';
import { useLanguage } from '../../views/language.ts';
import { type Bench, studyOf } from './bench.ts';
import { fighterKnobs, knobsOf, subjectsOf } from './knobs.ts';
import type { Edit } from './number-field.tsx';
import { OddsPanel } from './odds-panel.tsx';
import { Select } from './select.tsx';
import { SweepPanel } from './sweep-panel.tsx';
import { WorthPanel } from './worth-panel.tsx';

interface FindingsProps {
  readonly bench: Bench;
  readonly edit: Edit;
  readonly notes: readonly Localized[];
}

export function Findings({ bench, edit, notes }: FindingsProps): VNode {
  const { language, say } = useLanguage();
  const [chosen, setChosen] = useState<number | ClassId>(0);
  const subjects = subjectsOf(bench);
  const subject = subjects.includes(chosen) ? chosen : itemAt(subjects, 0);
  const whole = useMemo(() => studyOf(bench), [bench]);
  const study = useMemo(() => studyOf(bench, isClassId(subject) ? subject : String(subject + 1)), [bench, subject]);
  const knobs = knobsOf(bench, subject);
  const nameOf = (who: number | ClassId): string =>
    isClassId(who)
      ? `${say({ ru: 'любой', en: 'any' })} ${classLabel(who, language)}`
      : nameIn(itemAt(bench.arena.fighters ?? [], who).name, language);
  return (
    <div class="stack">
      <OddsPanel study={whole} notes={notes} />
      <SweepPanel study={study} knobs={knobs} edit={edit}>
        {bench.game === 'arena' && (
          <Select
            label={say({ ru: 'Чей шанс считать', en: 'Whose chance' })}
            options={subjects}
            value={subject}
            textOf={nameOf}
            onChange={setChosen}
          />
        )}
      </SweepPanel>
      <WorthPanel study={study} knobs={bench.game === 'arena' ? fighterKnobs(bench, subject) : knobs} />
    </div>
  );
}
