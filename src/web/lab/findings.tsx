import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatValue } from '../../engine/fields.ts';
import { formatNumber } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt, range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { CLASS_IDS, type ClassId, classLabel, isClassId } from '../../games/arena/classes.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { FighterSettings } from '../../games/arena/types.ts';
import { duelTunables } from '../../games/dragon/tunables.ts';
import type { Study } from '../../lab/balance/study.ts';
import type { StatWorth } from '../../lab/balance/worth.ts';
import { formatPoints } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { type Bench, type Edit, type Knob, knobsOf, studyOf } from './bench.ts';
import { Select } from './fields.tsx';
import { Finding, useAnswer } from './finding.tsx';
import { OddsPanel } from './odds-panel.tsx';
import { SweepPanel } from './sweep-panel.tsx';

const ABOUT = {
  ru: 'На сколько процентных пунктов меняет шанс прибавка в 10%. Бывает и ноль: важно, за сколько ударов падает противник, а это число меняется скачками.',
  en: 'The percentage points by which 10% more of a stat moves the chance. Zero is common: what counts is the number of blows to a fall, and that moves in steps.',
};

function Row({ stat, knob, widest }: { stat: StatWorth; knob: Knob; widest: number }): VNode {
  const { language, say } = useLanguage();
  const width = (50 * Math.abs(stat.change)) / widest;
  return (
    <tr>
      <th scope="row" class="name">
        {say(knob.label)}{' '}
        <small class="muted">
          {formatValue(knob.field, stat.value, language)} → {formatValue(knob.field, stat.raised, language)}
        </small>
      </th>
      <td>
        <svg class="swing" aria-hidden="true">
          <rect
            class={stat.change < 0 ? 'bar-red' : 'bar-green'}
            x={`${stat.change < 0 ? 50 - width : 50}%`}
            y="15%"
            width={`${width}%`}
            height="70%"
          />
          <line x1="50%" x2="50%" y2="100%" />
        </svg>
      </td>
      <td class="number">
        {formatPoints(stat.change, language)}
        {!stat.exact && ` ± ${formatNumber(stat.error * 100, language, 1)}`}
      </td>
    </tr>
  );
}

/** `knobs` are the stats to be weighed. */
function WorthPanel({ study, knobs }: { study: Study; knobs: readonly Knob[] }): VNode {
  const { say } = useLanguage();
  const job = useAnswer({ ask: 'worth', study });
  const stats = job.answer?.stats.filter(({ value, raised }) => raised !== value) ?? [];
  const widest = Math.max(0.01, ...stats.map(({ change }) => Math.abs(change)));
  return (
    <Finding title={say({ ru: 'Что чего стоит', en: 'What each stat is worth' })} job={job}>
      <p class="muted">{say(ABOUT)}</p>
      {stats[0] && (
        <table class="chances">
          <tbody>
            {stats.map((stat) => {
              // While a new answer is on its way, the last one's rows stay, under the new contender's name.
              const knob =
                knobs.find(({ path }) => path === stat.path) ?? knobs.find(({ key }) => stat.path.endsWith(`.${key}`));
              return knob && <Row key={stat.path} stat={stat} knob={knob} widest={widest} />;
            })}
          </tbody>
        </table>
      )}
    </Finding>
  );
}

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
    ...CLASS_IDS.filter((id) => id !== 'elf' || elves || arena.contenders.classes.some((kind) => kind.id === id)),
  ];
  const namesakes = subjects.filter((who) => nameOf(who) === chosen?.name);
  const subject =
    namesakes.find((who) => subjectId(fighters, who) === chosen?.id) ?? namesakes.at(-1) ?? itemAt(subjects, 0);
  const whole = useMemo(() => studyOf(bench), [bench]);
  const study = useMemo(
    () => studyOf(bench, isClassId(subject) ? subject : arena.contenders.roll.numberOf(subject)),
    [bench, subject],
  );
  const statsOf = (who: number | ClassId): Knob[] => knobsOf('arena', arena.statsOf(arena.contenders.of(who)));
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
