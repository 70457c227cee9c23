import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { CLASS_IDS, type ClassId, classLabel, isClassId } from '../../games/arena/classes.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { FighterSettings } from '../../games/arena/types.ts';
import { duelTunables } from '../../games/dragon/tunables.ts';
import { useLanguage } from '../../views/language.ts';
import { type Bench, type Edit, type Knob, knobsOf, studyOf } from './bench.ts';
import { OddsPanel } from './odds-panel.tsx';
import { Select } from './select.tsx';
import { SweepPanel } from './sweep-panel.tsx';
import { WorthPanel } from './worth-panel.tsx';

interface FindingsProps {
  readonly bench: Bench;
  readonly edit: Edit;
  readonly notes: readonly Localized[];
}

/** The most fighters, and the most things, whose stats are offered for a sweep. */
const MOST_OFFERED = 12;

/** A class, or a listed fighter's name and place among namesakes: what a choice holds on to while the list changes. */
function subjectId(fighters: readonly FighterSettings[], who: number | ClassId): string {
  if (isClassId(who)) return who;
  const name = nameIn(itemAt(fighters, who).name, 'ru');
  return `${name} #${fighters.slice(0, who).filter((other) => nameIn(other.name, 'ru') === name).length}`;
}

export function Findings({ bench, edit, notes }: FindingsProps): VNode {
  const { language, say } = useLanguage();
  const { fighters = [], things = [], elves } = bench.arena;
  const arena = useMemo(() => new ArenaTunables(bench.arena), [bench.arena]);
  const [chosen, setChosen] = useState<{ id: string; name: string }>();
  const nameOf = (who: number | ClassId): string =>
    isClassId(who)
      ? `${say({ ru: 'любой', en: 'any' })} ${classLabel(who, language)}`
      : nameIn(itemAt(fighters, who).name, language);
  const subjects = [
    ...range(fighters.length),
    ...CLASS_IDS.filter((id) => id !== 'elf' || elves || arena.classes().includes(id)),
  ];
  const namesakes = subjects.filter((who) => nameOf(who) === chosen?.name);
  const subject =
    namesakes.find((who) => subjectId(fighters, who) === chosen?.id) ?? namesakes.at(-1) ?? itemAt(subjects, 0);
  const whole = useMemo(() => studyOf(bench), [bench]);
  const study = useMemo(
    () => studyOf(bench, isClassId(subject) ? subject : arena.fighterRoll.numberOf(subject)),
    [bench, subject],
  );
  const statsOf = (who: number | ClassId): Knob[] => knobsOf('arena', arena.statsOf(arena.contender(who)));
  const offered = (list: readonly unknown[]): number[] => range(Math.min(MOST_OFFERED, list.length));
  const knobs =
    bench.game === 'dragon'
      ? knobsOf('dragon', duelTunables(bench.dragon).all())
      : [
          ...[...new Set([subject, ...offered(fighters)])].flatMap(statsOf),
          ...knobsOf('arena', [arena.count(), ...offered(things).flatMap((index) => arena.ofThing(index).reverse())]),
        ];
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
      <WorthPanel study={study} knobs={bench.game === 'arena' ? statsOf(subject) : knobs} />
    </div>
  );
}
