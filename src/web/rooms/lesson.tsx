import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatPercent } from '../../engine/format.ts';
import { isSameData, itemAt } from '../../engine/lists.ts';
import type { Dilemma, PickChance } from '../../lab/tournament/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { Bar, Fault } from '../../views/parts.tsx';
import type { MatchView } from '../../views/rooms/schemas.ts';
import { type Job, useJob } from '../kit/use-job.ts';
import { type Corner, pickInWords } from './corner.tsx';
import { moralOf, percentOf, type Verdict, worthShowing } from './moral.ts';

/** A match that has been fought, from one player's side. */
export interface Fought {
  readonly match: MatchView;
  readonly own: Corner;
  readonly rival: Corner;
  readonly verdict: Verdict;
  /** The player's duels first. */
  readonly score: string;
}

export function foughtBy(player: number, match: MatchView | null | undefined): Fought | undefined {
  if (!match?.result) return undefined;
  const { winner, wins } = match.result;
  const at = match.corners.findIndex((corner) => corner.player === player);
  return {
    match,
    own: itemAt(match.corners, at),
    rival: itemAt(match.corners, 1 - at),
    verdict: winner === null ? 'drawn' : winner === player ? 'won' : 'lost',
    score: `${wins[at]}:${wins[1 - at]}`,
  };
}

function spawn(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Worked out once for a round, while its duels play. */
export function useChances(round: number, fought: Fought | undefined): Job<PickChance[]> {
  const dilemma = useMemo((): Dilemma | undefined => {
    if (!fought) return undefined;
    const { own, rival, match } = fought;
    return { own: own.outfit, rival: rival.outfit, rivalPick: rival.pick, offer: match.offer, fatigue: match.fatigue };
  }, [round, fought === undefined]);
  return useJob(spawn, dilemma);
}

/** The chance that each pick would have given, and what that says of the result. */
export function Lesson({ fought, chances }: { fought: Fought; chances: Job<PickChance[]> }): VNode {
  const { language, say } = useLanguage();
  const { own, match, verdict } = fought;
  const { answer, fault } = chances;
  const made = answer?.find(({ pick }) => isSameData(pick, own.pick));
  if (fault) return <Fault text={fault} />;
  if (!answer || !made) return <p class="muted">{say({ ru: 'Считаем шансы…', en: 'Working out the chances…' })}</p>;
  const shown = worthShowing(answer, made.pick);
  return (
    <div class="lesson">
      <p class="lesson-about">
        {say({
          ru: 'Шанс выиграть матч при том выборе, который сделал соперник:',
          en: "The chance to win the match, given your opponent's real pick:",
        })}
      </p>
      <ul>
        {shown.map((chance) => (
          <li key={JSON.stringify(chance.pick)} aria-current={chance === made || undefined}>
            <span class="name">
              {say(pickInWords(chance.pick, own.outfit, match.offer))}{' '}
              {chance === made && (
                <span class="badge">
                  {say(
                    own.byChance ? { ru: 'ваш жребий', en: 'yours, by chance' } : { ru: 'ваш выбор', en: 'your pick' },
                  )}
                </span>
              )}
            </span>
            <strong>≈{formatPercent(percentOf(chance) / 100, language, 0)}</strong>
            <Bar share={chance.points} colour={chance === made ? 'gold' : 'blue'} />
          </li>
        ))}
      </ul>
      {shown.some(({ draw }) => draw >= 0.01) && (
        <p class="lesson-about">{say({ ru: 'Ничья считается за полпобеды.', en: 'A draw counts as half a win.' })}</p>
      )}
      <p class="moral">{say(moralOf(answer, made, verdict, own.byChance))}</p>
    </div>
  );
}
