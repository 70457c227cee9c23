import type { VNode } from 'preact';
import { ThingFace } from '../../views/arena/cards.tsx';
import { useLanguage } from '../../views/language.ts';
import { Corners, type MatchProps } from './corner.tsx';
import { Duels, type DuelsProps } from './duels.tsx';
import './match.css';

/** A match that is yet to be fought. */
function LineUp(props: MatchProps): VNode {
  const { say } = useLanguage();
  return (
    <>
      <Corners {...props} />
      <ul class="on-offer" aria-label={say({ ru: 'Вещи на выбор', en: 'On offer' })}>
        {props.match.offer.map((thing, index) => (
          <li key={index} class="card">
            <ThingFace thing={thing} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** A tournament's match. It fills its box, if that has a height, and its letters grow with the box's width. */
export function MatchShow(props: DuelsProps): VNode {
  const { corners, result } = props.match;
  // The same match arrives again and again, and only another one starts the show anew.
  const key = JSON.stringify([corners.map(({ player }) => player), result?.duels]);
  return (
    <div class="match-box">
      <div class="match-show">{result ? <Duels key={key} {...props} result={result} /> : <LineUp {...props} />}</div>
    </div>
  );
}
