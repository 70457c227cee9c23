import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fits } from '../../engine/fields.ts';
import type { Localized } from '../../engine/language.ts';
import { newSeed, Random } from '../../engine/random.ts';
import { BUILD_STATS, buildFaults, costOf, OFFERS, randomBuild } from '../../games/arena/builds.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { FIGHTER_FIELDS } from '../../games/arena/fields.ts';
import type { Stats } from '../../games/arena/types.ts';
import { StatLine } from '../../views/arena/stats.tsx';
import { Bar } from '../../views/bar.tsx';
import { buildFrom, byStat, type Typed, toField } from '../../views/ladder/build-form.ts';
import { BuildSheet, points } from '../../views/ladder/build-sheet.tsx';
import { withClass } from '../../views/ladder/heraldry.tsx';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/controls.tsx';

function balance(left: number): Localized {
  if (left === 0) return { ru: 'Все очки потрачены.', en: 'Every point is spent.' };
  return { ru: `В запасе: ${points(left).ru}.`, en: `${points(left).en} left.` };
}

interface BudgetProps {
  readonly classId: ClassId;
  readonly initial: Typed;
  /** Called once the fields hold new numbers. */
  readonly onChange: () => void;
}

/** A class's stats with sliders, and a meter of its budget that follows them. */
export function Budget({ classId, initial, onChange }: BudgetProps): VNode {
  const { say } = useLanguage();
  const [typed, setTyped] = useState(initial);
  useLayoutEffect(onChange, [typed]);
  const offer = OFFERS[classId];
  const build = buildFrom(classId, typed);
  const cost = costOf(build);
  const [fault] = buildFaults(build);
  const canStand = BUILD_STATS.every(
    (stat) => build[stat] <= offer[stat].max && fits(FIGHTER_FIELDS[stat], build[stat]),
  );
  const set = (stats: Stats): void => setTyped(byStat((stat) => toField(stat, stats[stat])));
  return (
    <>
      <div class="budget">
        <Bar share={cost / offer.budget} colour={fault ? 'red' : 'green'} />
        <p role="status" class={fault && 'tone-fall'}>
          {say(fault ?? balance(offer.budget - cost))}
        </p>
      </div>
      <BuildSheet classId={classId} typed={typed} onChange={setTyped} />
      <div class="headline">
        <p>
          {say({ ru: 'С учётом класса: ', en: 'With its class: ' })}
          {canStand ? <StatLine stats={withClass(build)} /> : '—'}
        </p>
        <div class="row">
          <Button
            kind="quiet"
            icon="game-icons:rolling-dices"
            onClick={() => set(randomBuild(new Random(newSeed(), 'deal'), classId))}
          >
            {say({ ru: 'Наугад', en: 'At random' })}
          </Button>
          <Button
            kind="quiet"
            icon="game-icons:anticlockwise-rotation"
            onClick={() => set(byStat((stat) => offer[stat].min))}
          >
            {say({ ru: 'Сбросить', en: 'Reset' })}
          </Button>
        </div>
      </div>
    </>
  );
}
