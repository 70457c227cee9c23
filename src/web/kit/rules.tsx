import type { VNode } from 'preact';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';

export function Rules({ points }: { points: readonly Localized[] }): VNode {
  const { say } = useLanguage();
  return (
    <section class="card rules">
      <h2>{say({ ru: 'Правила', en: 'Rules' })}</h2>
      <ul>
        {points.map((point) => (
          <li key={point.en}>{say(point)}</li>
        ))}
      </ul>
    </section>
  );
}
