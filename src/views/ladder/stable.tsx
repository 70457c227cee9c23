import type { VNode } from 'preact';
import { formatCount } from '../../engine/format.ts';
import { useLanguage } from '../language.ts';
import { Crest } from './heraldry.tsx';
import { FightButton } from './parts.tsx';
import { PATHS } from './paths.ts';
import type { RankedFighter } from './types.ts';

/** The visitor's own fighters. */
export function Stable({ fighters }: { fighters: readonly RankedFighter[] }): VNode | null {
  const { language, say } = useLanguage();
  if (fighters.length === 0) return null;
  return (
    <section class="panel">
      <h2>{say({ ru: 'Ваша дружина', en: 'Your company' })}</h2>
      <ul class="stable">
        {fighters.map(({ id, name, class: classId, rank, rating }) => (
          <li key={id}>
            <Crest of={classId} />
            <p>
              <a class="name" href={PATHS.fighter(id)}>
                {name}
              </a>
              <small class="muted">
                {rank === null
                  ? say({ ru: 'на покое', en: 'retired' })
                  : say({
                      ru: `${formatCount(rank, language)}-е место, рейтинг\u00a0${rating}`,
                      en: `rank ${formatCount(rank, language)}, rating\u00a0${rating}`,
                    })}
              </small>
            </p>
            {rank !== null && <FightButton id={id} label={{ ru: 'В бой!', en: 'Fight!' }} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
