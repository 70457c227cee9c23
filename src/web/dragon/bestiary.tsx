import type { RefObject, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatPercent } from '../../engine/format.ts';
import { keysOf } from '../../engine/lists.ts';
import { DIFFICULTIES, OPPONENTS } from '../../games/dragon/opponents.ts';
import { OPPONENT_IDS, type OpponentId } from '../../games/dragon/types.ts';
import { MonsterPortrait } from '../../views/art/monster.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar, Icon } from '../../views/parts.tsx';
import { BESTIARY_FRAGMENT } from '../../views/places.ts';
import { replaceFragment } from '../kit/screen.ts';
import type { Mode } from './modes.ts';
import './bestiary.css';

const TITLE = { ru: 'Бестиарий', en: 'Bestiary' };

interface BestiaryProps {
  readonly current: Mode;
  readonly onFight: (opponent: OpponentId) => void;
}

/** Nine portraits are four times the rest of the page, so they are drawn once the reader comes near them. */
function useApproach(part: RefObject<HTMLElement | null>): boolean {
  const [isNear, setIsNear] = useState(false);
  useLayoutEffect(() => {
    const watch = (sightings: IntersectionObserverEntry[]): void => {
      if (sightings.some(({ isIntersecting }) => isIntersecting)) setIsNear(true);
    };
    const observer = new IntersectionObserver(watch, { rootMargin: '250px' });
    if (part.current) observer.observe(part.current);
    return () => observer.disconnect();
  }, []);
  return isNear;
}

function Beast({ id, isDrawn, current, onFight }: BestiaryProps & { id: OpponentId; isDrawn: boolean }): VNode {
  const { language, say } = useLanguage();
  const { dragon, character, win } = OPPONENTS[id];
  const portrait = useMemo(
    () => (isDrawn ? <MonsterPortrait look={id} /> : <span class="monster-portrait" />),
    [id, isDrawn],
  );
  const fight = (): void => {
    // Left here, the focus would turn the next Space or Enter into another new game.
    document.getElementById('main')?.focus({ preventScroll: true });
    replaceFragment();
    onFight(id);
  };
  return (
    <li class="card beast">
      {portrait}
      <button type="button" aria-pressed={id === current} aria-describedby={`about-${id}`} onClick={fight}>
        {say(dragon.name)}
      </button>
      <div id={`about-${id}`}>
        <p>{say(character)}</p>
        <p class="beast-chance">
          {say({ ru: 'Ваш шанс', en: 'Your chance' })} <strong>{formatPercent(win, language)}</strong>
          <Bar share={win} colour="green" />
        </p>
      </div>
    </li>
  );
}

export function BestiaryLink(): VNode {
  const { say } = useLanguage();
  return (
    <a class="button quiet" href={BESTIARY_FRAGMENT}>
      <Icon name="game-icons:spell-book" />
      {say(TITLE)}
    </a>
  );
}

export function Bestiary(props: BestiaryProps): VNode {
  const { say } = useLanguage();
  const section = useRef<HTMLElement>(null);
  const isNear = useApproach(section);
  // The browser looked for the address's fragment before the page was drawn.
  useEffect(() => {
    if (location.hash !== BESTIARY_FRAGMENT) return;
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }, []);
  return (
    <section ref={section} id={BESTIARY_FRAGMENT.slice(1)} class="panel bestiary" tabIndex={-1}>
      <h2>{say(TITLE)}</h2>
      <p>
        {say({
          ru: 'Выберите, с кем биться. Правила — тактика, а шанс на победу посчитан для лучшей игры.',
          en: 'Choose whom to fight. The rules are tactics, and the chance to win is that of best play.',
        })}
      </p>
      {keysOf(DIFFICULTIES).map((difficulty) => (
        <div key={difficulty}>
          <h3>{say(DIFFICULTIES[difficulty])}</h3>
          <ul>
            {OPPONENT_IDS.filter((id) => OPPONENTS[id].difficulty === difficulty).map((id) => (
              <Beast key={id} id={id} isDrawn={isNear} {...props} />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
