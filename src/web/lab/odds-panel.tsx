import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { countEn, countRu, formatNumber } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { ClassBook } from '../../games/arena/fighter-class.ts';
import { unpacked } from '../../games/arena/packs.ts';
import type { Chance, Study } from '../../lab/balance/study.ts';
import { formatChance, formatMeasured } from '../../lab/chances.ts';
import type { Odds } from '../../lab/odds.ts';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar } from '../../views/parts.tsx';
import { Paged } from '../kit/paged.tsx';
import { Notes } from '../scenario/scenario-input.tsx';
import { Finding, useAnswer } from './finding.tsx';

interface Row {
  readonly name: Name;
  readonly chance: Chance;
  readonly figure?: VNode;
}

function methodOf({ runs, ruleOfThumb }: Odds): Localized {
  if (runs === undefined) return { ru: 'Точный расчёт.', en: 'Exact.' };
  const thumb = {
    ru: ' Дуэль слишком велика, чтобы рассчитать лучшие ходы: герой играет по простому правилу.',
    en: ' The duel is too large for best play, so the hero follows a rule of thumb.',
  };
  return {
    ru: `Оценка по ${countRu(runs, 'бою', 'боям', 'боям')}; ± — интервал 95%.${ruleOfThumb ? thumb.ru : ''}`,
    en: `Estimated from ${countEn(runs, 'fight')}; ± is the 95% interval.${ruleOfThumb ? thumb.en : ''}`,
  };
}

function Chances({
  title,
  rows,
  colour,
}: {
  title: string;
  rows: readonly Row[];
  colour: 'green' | 'blue' | 'gold';
}): VNode {
  const { language } = useLanguage();
  const sorted = useMemo(() => rows.toSorted((a, b) => b.chance.win - a.chance.win), [rows]);
  return (
    <Paged items={sorted} size={10} nameOf={({ name }) => name}>
      {(page) => (
        <table class="chances">
          <caption>{title}</caption>
          <tbody>
            {page.map(({ name, chance, figure }, index) => (
              <tr key={index}>
                <th scope="row">
                  <span class="with-figure">
                    {figure} <span class="name">{nameIn(name, language)}</span>
                  </span>
                </th>
                <td>
                  <Bar share={chance.win} colour={colour} />
                </td>
                <td class="number">{formatMeasured(chance, language)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Paged>
  );
}

export function OddsPanel({ study, notes }: { study: Study; notes: readonly Localized[] }): VNode {
  const { language, say } = useLanguage();
  const job = useAnswer({ ask: 'odds', study });
  const odds = job.answer;
  const hero = study.game === 'dragon' ? odds?.contenders[0] : undefined;
  const book = useMemo(() => new ClassBook(study.game === 'arena' ? unpacked(study.settings ?? {}) : {}), [study]);
  const classes = (odds?.classes ?? []).map((row) => ({
    ...row,
    figure: <Figure classId={row.id} look={book.find(row.id)?.look} />,
  }));
  const rows: readonly Row[] = [odds?.teams, odds?.contenders].find((list) => list?.length) ?? classes;
  const leader = rows.reduce<Row | undefined>((a, b) => (a && a.chance.win >= b.chance.win ? a : b), undefined);
  const unit = hero ? { ru: 'Раундов', en: 'Rounds' } : { ru: 'Ударов', en: 'Blows' };
  return (
    <Finding title={say({ ru: 'Шансы', en: 'Odds' })} job={job}>
      {hero && (
        <div class="verdict-bar">
          <p class="name">
            <strong>{formatMeasured(hero.chance, language)}</strong>{' '}
            {say({ ru: 'шанс героя на победу', en: "the hero's chance to win" })}
          </p>
          <Bar share={hero.chance.win} colour="green" />
        </div>
      )}
      {odds?.teams[0] && <Chances title={say({ ru: 'По командам', en: 'By team' })} rows={odds.teams} colour="gold" />}
      {!hero && odds?.contenders[0] && (
        <Chances title={say({ ru: 'По бойцам', en: 'By fighter' })} rows={odds.contenders} colour="green" />
      )}
      {classes[0] && <Chances title={say({ ru: 'По классам', en: 'By class' })} rows={classes} colour="blue" />}
      {odds?.teams[0] && (
        <p class="muted">
          {say({
            ru: 'Боец и класс побеждают вместе со своей командой, поэтому в сумме может выйти больше 100%.',
            en: 'A fighter or a class wins with its team, so the shares may add up to more than 100%.',
          })}
        </p>
      )}
      {odds && (
        <p class="muted">
          {say(methodOf(odds))} {say(unit)} {say({ ru: 'в среднем', en: 'on average' })}:{' '}
          {Number.isFinite(odds.length) ? formatNumber(odds.length, language, 1) : '∞'}.
          {odds.draw > 0 && ` ${say({ ru: 'Ничья', en: 'A draw' })}: ${formatChance(odds.draw, language)}.`}
        </p>
      )}
      <Notes notes={notes} />
      {/* On a phone the numbers are edited far from this panel, so its gist floats; a screen reader hears it too. */}
      <p class="gist" role="status">
        {leader && !job.isBusy && `${nameIn(leader.name, language)}: ${formatMeasured(leader.chance, language)}`}
      </p>
    </Finding>
  );
}
