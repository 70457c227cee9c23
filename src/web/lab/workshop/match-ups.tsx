import type { VNode } from 'preact';
import { countEn, countRu, formatNumber, formatPercent } from '../../../engine/format.ts';
import type { Language, Localized } from '../../../engine/language.ts';
import { itemAt } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import { DUELLIST } from '../../../games/arena/duellist.ts';
import { formatChance } from '../../../lab/chances.ts';
import type { MatchUps } from '../../../lab/classes/match-ups.ts';
import { Figure } from '../../../views/arena/figure.tsx';
import { useLanguage } from '../../../views/language.ts';
import { Bar } from '../../../views/parts.tsx';
import { Paged } from '../../kit/paged.tsx';
import type { Job } from '../../kit/use-job.ts';
import { Finding } from '../finding.tsx';
import type { Piece } from './classes.ts';
import { HeatMap } from './heat-map.tsx';
import type { Design } from './use-design.ts';

const ALONE = {
  ru: 'Класс пока один, и сравнить его не с кем. Придумайте ему соперника.',
  en: 'There is only one class, and nobody to compare it with. Invent a rival for it.',
};

export function formatWin({ win, error }: { win: number; error: number }, language: Language): string {
  return `${formatChance(win, language, 1)} ±\u00a0${formatChance(error, language, 1)}`;
}

function colourOf(win = 0): 'red' | 'gold' | 'green' {
  const percent = Math.round(win * 100);
  return percent < 45 ? 'red' : percent > 55 ? 'green' : 'gold';
}

function methodOf({ runs, error, draws }: MatchUps): Localized {
  const { hp, attack, protection } = DUELLIST;
  const drawn = {
    ru: `Ничьих ${formatPercent(draws, 'ru', 1)}, каждая — полпобеды.`,
    en: `${formatPercent(draws, 'en', 1)} are draws, each half a win.`,
  };
  const tail = draws >= 0.005 ? drawn : { ru: '', en: '' };
  return {
    ru: `В каждой клетке не меньше ${countRu(runs, 'дуэли', 'дуэлей', 'дуэлей')}, погрешность до ±${formatPercent(error, 'ru', 1)} (интервал 95%). До множителей у всех здоровье ${hp}, атака ${attack} и защита ${formatPercent(protection, 'ru')}; вещей нет. ${tail.ru}`,
    en: `At least ${countEn(runs, 'duel')} a cell, with an error of up to ±${formatNumber(error * 100, 'en', 1)} points (95% interval). Before the multipliers everyone has ${hp} hp, attack ${attack} and ${formatPercent(protection, 'en')} protection, and no things. ${tail.en}`,
  };
}

interface MatchUpsProps {
  readonly design: Design;
  readonly job: Job<MatchUps>;
}

/** The chosen class against each of the others. */
export function Rivals({ design: { pieces, chosen }, job }: MatchUpsProps): VNode {
  const { language, say } = useLanguage();
  const own = pieces.indexOf(chosen);
  const standing = job.answer?.classes[own];
  const rivals = pieces.flatMap((piece, index) =>
    index === own ? [] : { piece, win: job.answer?.wins[own]?.[index] },
  );
  return (
    <Finding title={say({ ru: 'Один на один', en: 'One on one' })} job={job}>
      {rivals.length === 0 ? (
        <p>{say(ALONE)}</p>
      ) : (
        <>
          <p class="standing">
            <span class="name">{nameIn(chosen.name, language)}</span>{' '}
            {say({ ru: 'в среднем побеждает в', en: 'wins on average' })}{' '}
            <strong class="measured">{standing ? formatWin(standing, language) : '…'}</strong>{' '}
            {say({ ru: 'дуэлей', en: 'of duels' })}
          </p>
          <Paged items={rivals} size={12} nameOf={({ piece }) => piece.name}>
            {(page) => (
              <table
                class="chances rivals"
                aria-label={say({ ru: 'Шанс против каждого', en: 'Its chance against each' })}
              >
                <tbody>
                  {page.map(({ piece: { id, look, name }, win }, index) => (
                    <tr key={index}>
                      <th scope="row">
                        <span class="with-figure">
                          <Figure classId={id} look={look} /> <span class="name">{nameIn(name, language)}</span>
                        </span>
                      </th>
                      <td>
                        <Bar share={win ?? 0} colour={colourOf(win)} />
                      </td>
                      <td class="number measured">{win === undefined ? '…' : formatChance(win, language, 0)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
          </Paged>
        </>
      )}
    </Finding>
  );
}

export function WhoBeatsWhom({
  design,
  job,
  onDuel,
}: MatchUpsProps & { onDuel: (two: readonly Piece[]) => void }): VNode {
  const { say } = useLanguage();
  return (
    <Finding title={say({ ru: 'Кто кого', en: 'Who beats whom' })} job={job}>
      <HeatMap pieces={design.pieces} chosen={design.chosen} wins={job.answer?.wins} onDuel={onDuel} />
      {job.answer && <p class="muted">{say(methodOf(job.answer))}</p>}
    </Finding>
  );
}

/** The chosen class's average, which stays in sight while the sliders are far from the tables. */
export function Gist({ design: { pieces, chosen }, job }: MatchUpsProps): VNode {
  const { language, say } = useLanguage();
  const standing = job.answer && !job.isBusy ? itemAt(job.answer.classes, pieces.indexOf(chosen)) : undefined;
  return (
    <p class="dock-gist" role="status">
      <Figure classId={chosen.id} look={chosen.look} />
      {standing && (
        <span>
          <span class="visually-hidden">{nameIn(chosen.name, language)}: </span>
          <strong>{formatChance(standing.win, language, 0)}</strong> <small>{say({ ru: 'побед', en: 'wins' })}</small>
        </span>
      )}
    </p>
  );
}
