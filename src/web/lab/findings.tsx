import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { type ClassId, classLabel, isClassId } from '../../games/arena/classes.ts';
import { useLanguage } from '../../views/language.ts';
import { type Bench, studyOf } from './bench.ts';
import { fighterKnobs, knobsOf, subjectId, subjectsOf } from './knobs.ts';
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
  const { fighters = [] } = bench.arena;
  const [chosen, setChosen] = useState<{ id: string; name: string }>();
  const nameOf = (who: number | ClassId): string =>
    isClassId(who)
      ? `${say({ ru: 'любой', en: 'any' })} ${classLabel(who, language)}`
      : nameIn(itemAt(fighters, who).name, language);
  const subjects = subjectsOf(bench);
  const namesakes = subjects.filter((who) => nameOf(who) === chosen?.name);
  const subject =
    namesakes.find((who) => subjectId(fighters, who) === chosen?.id) ?? namesakes.at(-1) ?? itemAt(subjects, 0);
  const whole = useMemo(() => studyOf(bench), [bench]);
  const study = useMemo(() => studyOf(bench, isClassId(subject) ? subject : String(subject + 1)), [bench, subject]);
  const knobs = knobsOf(bench, subject);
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
            onChange={(who) => setChosen({ id: subjectId(fighters, who), name: nameOf(who) })}
          />
        )}
      </SweepPanel>
      <WorthPanel study={study} knobs={bench.game === 'arena' ? fighterKnobs(bench, subject) : knobs} />
    </div>
  );
}
