// Gifts and treasures, wherever they are shown.
import type { ComponentChildren, VNode } from 'preact';
import { isSameData, itemAt, keysOf } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import type { LifeboatState, LifeboatTypes } from '../../games/lifeboat/types.ts';
import type { Boon, HeroChanges, SagaSetup, SagaState } from '../../games/saga/types.ts';
import { effectOf } from '../../games/saga/words.ts';
import { CastawayFigure } from '../../views/art/castaway.tsx';
import { OUTLINED } from '../../views/art/shapes.tsx';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import type { Sight } from '../kit/screen.ts';
import './boons.css';

const ICONS: Readonly<Record<keyof HeroChanges, IconName>> = {
  hp: 'game-icons:hearts',
  defence: 'game-icons:chain-mail',
  str: 'game-icons:biceps',
  weapon: 'game-icons:broadsword',
  shield: 'game-icons:bordered-shield',
  accuracy: 'game-icons:eye-target',
  potions: 'game-icons:health-potion',
  heal: 'game-icons:heart-bottle',
  blocks: 'game-icons:round-shield',
  heavy: 'game-icons:flanged-mace',
};

/** The icon of the first of the hero's numbers that it raises. */
export function BoonIcon({ boon: { adds } }: { boon: Boon }): VNode {
  const raised = keysOf(adds).find((key) => (adds[key] ?? 0) > 0);
  return <Icon name={raised ? ICONS[raised] : 'game-icons:present'} />;
}

function Lost({ isLost, children }: { isLost: boolean; children: ComponentChildren }): VNode {
  const { say } = useLanguage();
  if (!isLost) return <span>{children}</span>;
  return (
    <s>
      <span class="visually-hidden">{say({ ru: 'пропало: ', en: 'lost: ' })}</span>
      {children}
    </s>
  );
}

function giftOf({ voyage, gifts }: SagaSetup, giver: Name | undefined): Boon | undefined {
  return gifts[voyage.crew.findIndex(({ name }) => isSameData(name, giver))];
}

interface SeatGiftProps {
  readonly setup: SagaSetup;
  readonly voyage: Sight<LifeboatTypes>;
  readonly seat: number;
}

/** The gift of whoever sits here, or of whoever went overboard from here. */
export function SeatGift({ setup, voyage, seat }: SeatGiftProps): VNode | null {
  const { language } = useLanguage();
  const sitter = voyage.state.seats[seat - 1];
  const fallen = voyage.history.flatMap((event) => (event.type === 'overboard' && event.seat === seat ? [event] : []));
  const gift = giftOf(setup, (sitter ?? fallen.at(-1))?.name);
  if (!gift) return null;
  return (
    <span class="seat-gift">
      {' '}
      <Lost isLost={!sitter}>{effectOf(gift, language)}</Lost>
    </span>
  );
}

interface GiversProps {
  readonly setup: SagaSetup;
  /** Who is still aboard. By default, everyone. */
  readonly seats?: LifeboatState['seats'];
  /** A line under the heading. */
  readonly children?: ComponentChildren;
}

export function Givers({ setup, seats, children }: GiversProps): VNode {
  const { language, say } = useLanguage();
  return (
    <section class="card givers">
      <h2>{say({ ru: 'Подарки', en: 'The gifts' })}</h2>
      <p>{children}</p>
      <ul>
        {setup.voyage.crew.map(({ name }, index) => {
          const gift = itemAt(setup.gifts, index);
          const isLost = seats?.every((seat) => !isSameData(seat?.name, name)) ?? false;
          return (
            <li key={index} class={isLost ? 'giver drowned' : 'giver'}>
              <svg viewBox="-50 -136 100 136" aria-hidden="true" {...OUTLINED}>
                <CastawayFigure name={name} isSpent={isLost} />
              </svg>
              <p class="name">
                <strong>{nameIn(name, language)}</strong>
                <Lost isLost={isLost}>
                  {nameIn(gift.name, language)} <small>{effectOf(gift, language)}</small>
                </Lost>
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function BoonList({ boons }: { boons: readonly Boon[] }): VNode {
  const { language } = useLanguage();
  return (
    <ul class="boons">
      {boons.map((boon, index) => (
        <li key={index}>
          <BoonIcon boon={boon} />
          <span class="name">
            {nameIn(boon.name, language)} <small>{effectOf(boon, language)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function giftsOf({ gifts }: SagaSetup, { saved }: SagaState): Boon[] {
  return (saved ?? []).map((index) => itemAt(gifts, index));
}

/** All that the hero carries. */
export function Baggage({ setup, state }: { setup: SagaSetup; state: SagaState }): VNode | null {
  const { say } = useLanguage();
  const boons = [...state.taken, ...giftsOf(setup, state)];
  if (boons.length === 0) return null;
  return (
    <section class="card baggage">
      <h2>{say({ ru: 'В котомке', en: 'In the knapsack' })}</h2>
      <BoonList boons={boons} />
    </section>
  );
}
