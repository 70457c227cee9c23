import type { VNode } from 'preact';
import { formatValue } from '../../../engine/fields.ts';
import { formatCount, formatNumber, formatPercent } from '../../../engine/format.ts';
import type { Localized } from '../../../engine/language.ts';
import { listOfNames, nameIn } from '../../../engine/names.ts';
import { CLASS_FIELDS, CLASS_KEYS } from '../../../games/arena/class-numbers.ts';
import type { Balance, BalanceFormat, ClassStanding } from '../../../lab/classes/balance.ts';
import { useLanguage } from '../../../views/language.ts';
import { Bar } from '../../../views/parts.tsx';
import { Button, type Choice, Choices } from '../../kit/controls.tsx';
import { Paged } from '../../kit/paged.tsx';
import { Select } from '../fields.tsx';
import { Finding } from '../finding.tsx';
import { useTabState } from '../use-tab-state.ts';
import type { Piece } from './classes.ts';
import { formatWin } from './match-ups.tsx';
import { useBalance } from './use-balance.ts';
import type { Design } from './use-design.ts';

const FORMATS: readonly Choice<BalanceFormat>[] = [
  {
    value: 'duel',
    title: { ru: 'В дуэлях', en: 'In duels' },
    about: { ru: 'Каждый класс выигрывает половину.', en: 'Each class wins half of them.' },
  },
  {
    value: 'melee',
    title: { ru: 'В общем бою', en: 'In the melee' },
    about: {
      ru: 'Классы одинаково часто побеждают в бою с вкладки «Арена». Кнопка «Смотреть бой» может собрать другой состав.',
      en: `All win the Arena tab's battle equally often. "Watch a battle" may field other fighters.`,
    },
  },
];

const VERDICTS: Readonly<Record<Balance['verdict'], Localized>> = {
  even: { ru: 'С этими числами классы равны.', en: 'With these numbers the classes are even.' },
  unsure: {
    ru: 'Классы близки к равенству, но погрешность не даёт его подтвердить.',
    en: 'The classes are near even, but the error is too wide to be sure.',
  },
  uneven: {
    ru: 'Уравнять классы не удалось: это лучшее, что нашлось. Выберите другое число или измените самых сильных и слабых.',
    en: 'The classes could not be evened: this is the nearest found. Choose another number, or change the strongest and the weakest.',
  },
  'no-effect': {
    ru: 'Уравнять классы не удалось: от этого числа здесь ничего не зависит. Выберите другое.',
    en: 'The classes could not be evened: this number has no effect here. Choose another.',
  },
};

function measureOf({ even, gap, tolerance, runs }: Balance): Localized {
  const points = (share: number): string => formatNumber(share * 100, 'en', 2);
  return {
    ru: `Наибольшее отклонение от ${formatPercent(even, 'ru', 1)} — ${formatPercent(gap, 'ru')}, допустимо ${formatPercent(tolerance, 'ru')}. Боёв на класс: ${formatCount(runs, 'ru')}; ± — интервал 95%.`,
    en: `The furthest from ${formatPercent(even, 'en', 1)} is off by ${points(gap)} of the ${points(tolerance)} points allowed. Games per class: ${formatCount(runs, 'en')}; ± is the 95% interval.`,
  };
}

function BeforeAndAfter({ result, pieces }: { result: Balance; pieces: readonly Piece[] }): VNode {
  const { language, say } = useLanguage();
  const field = CLASS_FIELDS[result.vary];
  const nameOf = ({ id, name }: Balance['classes'][number]): string =>
    nameIn(pieces.find((piece) => piece.id === id)?.name ?? name, language);
  const absent = pieces.filter(({ id }) => result.classes.every((one) => one.id !== id)).map(({ name }) => name);
  const cell = (standing: ClassStanding): VNode => (
    <td class="number">
      <strong>
        {field.typed === 'multiplier' && '×'}
        {formatValue(field, standing.value, language)}
      </strong>{' '}
      <small>{formatWin(standing, language)}</small>
    </td>
  );
  return (
    <>
      <Paged items={result.classes} size={12} nameOf={nameOf}>
        {(page) => (
          <table class="before-after">
            <thead>
              <tr>
                <th scope="col">{say({ ru: 'Класс', en: 'Class' })}</th>
                <th scope="col" class="number">
                  {say({ ru: 'Было', en: 'Before' })}
                </th>
                <th scope="col" class="number">
                  {say({ ru: 'Стало', en: 'After' })}
                </th>
              </tr>
            </thead>
            <tbody>
              {page.map((one) => (
                <tr key={one.id}>
                  <th scope="row" class="name">
                    {nameOf(one)}
                  </th>
                  {cell(one.before)}
                  {cell(one.after)}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Paged>
      <p class="muted name">
        {say(measureOf(result))}{' '}
        {absent.length > 0 &&
          `${say({ ru: 'В этот бой не выходят', en: 'Not in this battle' })}: ${say(listOfNames(absent))}.`}
      </p>
    </>
  );
}

export function BalancePanel({ design, off }: { design: Design; off: boolean }): VNode {
  const { say } = useLanguage();
  const { pieces } = design;
  const [keptFormat, setFormat] = useTabState('format');
  const [keptKey, setKey] = useTabState('vary');
  const format = keptFormat === 'melee' ? 'melee' : 'duel';
  const vary = CLASS_KEYS.find((key) => key === keptKey) ?? 'hp';
  const { job, percent, result, isApplied, start, cancel, toggle } = useBalance(design, format, vary);
  const changes = result?.classes.some(({ before, after }) => before.value !== after.value);
  return (
    <Finding title={say({ ru: 'Баланс', en: 'Balance' })} job={job}>
      <Choices
        legend={say({ ru: 'Где классы должны быть равны', en: 'Where the classes should be even' })}
        choices={FORMATS}
        value={format}
        onChange={setFormat}
      />
      <div class="balance-start">
        <Select
          label={say({ ru: 'Какое число менять', en: 'The number to move' })}
          options={CLASS_KEYS}
          value={vary}
          textOf={(key) => say(CLASS_FIELDS[key].label)}
          onChange={setKey}
        />
        <Button icon="game-icons:scales" off={off && !job.isBusy} onClick={job.isBusy ? cancel : start}>
          {say(job.isBusy ? { ru: 'Отменить', en: 'Cancel' } : { ru: 'Уравнять', en: 'Even them' })}
        </Button>
      </div>
      {job.isBusy && (
        <div
          class="progress"
          role="progressbar"
          aria-label={say({ ru: 'Подбор', en: 'The search' })}
          aria-valuenow={percent}
        >
          <Bar share={percent / 100} colour="gold" />
        </div>
      )}
      <div role="status" class="balance-verdict">
        {result && (
          <div class={result.verdict === 'even' || result.verdict === 'unsure' ? 'notice row' : 'notice error row'}>
            <p>
              {say(
                result.verdict === 'even' && !changes
                  ? { ru: 'Классы и так равны.', en: 'The classes are already even.' }
                  : VERDICTS[result.verdict],
              )}
            </p>
            {changes && (
              <Button off={off} onClick={toggle}>
                {say(isApplied ? { ru: 'Вернуть как было', en: 'Take it back' } : { ru: 'Применить', en: 'Apply' })}
              </Button>
            )}
          </div>
        )}
      </div>
      {result && <BeforeAndAfter result={result} pieces={pieces} />}
    </Finding>
  );
}
