import type { VNode } from 'preact';
import { formatNumber, formatPercent } from '../../engine/format.ts';
import { replyName } from '../../games/dragon/move-words.ts';
import { type Draw, type Phase, repertoireOf } from '../../games/dragon/repertoire.ts';
import { fromUnits } from '../../games/dragon/rules.ts';
import type { DuelSetup } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Facts } from './announcement.tsx';

/** A phase's list as it is written, with the moves that only follow another. */
function listOf(setup: DuelSetup, { number, draws }: Phase): readonly Draw[] {
  const { moves } = setup.dragon.phases?.[number - 1] ?? setup.dragon;
  return moves?.map(({ name, chance = 0 }) => ({ reply: repertoireOf(setup).named(name), chance })) ?? draws;
}

/** A monster's moves, phase by phase. `current` is the number of the phase that it is in, once the duel is on. */
export function MoveLists({ setup, current }: { setup: DuelSetup; current?: number }): VNode {
  const { language, say } = useLanguage();
  const phases = repertoireOf(setup).phases.toReversed();
  const titleOf = ({ number, below, top }: Phase): string => {
    if (number === 0) return say(phases.length > 1 ? { ru: 'Сначала', en: 'At first' } : { ru: 'Ходы', en: 'Moves' });
    const life = `${formatNumber(fromUnits(top), language)} (${formatPercent(below, language)})`;
    return say({ ru: `При здоровье ${life} и ниже`, en: `With life at ${life} or less` });
  };
  return (
    <div class="move-lists">
      {phases.map((phase) => (
        <section key={phase.number}>
          <h3>
            {titleOf(phase)}{' '}
            {phases.length > 1 && phase.number === current && (
              <span class="badge">{say({ ru: 'сейчас', en: 'now' })}</span>
            )}
          </h3>
          <ul>
            {listOf(setup, phase).map(({ reply, chance }, index) => (
              <li key={index}>
                <p class="stat-line">
                  <span class="name">{replyName(reply, language)}</span>
                  <strong>
                    {chance > 0 ? formatPercent(chance, language) : say({ ru: 'вслед за другим', en: 'only follows' })}
                  </strong>
                </p>
                <Facts setup={setup} reply={reply} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
