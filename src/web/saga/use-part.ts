import { useMemo } from 'preact/hooks';
import type { PartId, PartOf, PartTypes, SagaEvent, SagaTypes } from '../../games/saga/types.ts';
import { sagaMoveOf, sagaPart } from '../../play/saga-parts.ts';
import type { Session } from '../../play/session.ts';
import type { Sight } from '../kit/screen.ts';
import type { Coached, Driver } from '../table/driver.ts';
import type { StageProps } from './stage.ts';

const OPENERS: Readonly<Record<PartId, SagaEvent['type']>> = {
  lifeboat: 'crossing',
  draft: 'tournament',
  dragon: 'take',
};

function sightOf<Id extends PartId>(driver: Driver<SagaTypes>, id: Id): Sight<PartTypes[Id]> {
  const { sight } = driver;
  const { setup, state, status } = sight.state.part as PartOf<PartTypes[Id]>;
  const own = (events: readonly SagaEvent[]): PartTypes[Id]['event'][] =>
    events.flatMap((told) => (told.type === id && 'event' in told ? [told.event as PartTypes[Id]['event']] : []));
  const start = sight.history.findLastIndex(({ type }) => type === OPENERS[id]);
  // What the saga adds to a game's ending is no news of that game.
  const added = driver.linesSince(
    Math.max(
      start,
      sight.history.findLastIndex(({ type }) => type === id),
    ) + 1,
  );
  return {
    ...sight,
    setup,
    state,
    status,
    history: own(sight.history.slice(start)),
    // A game that has only just opened has nothing to act out.
    events: sight.events.some(({ type }) => type === OPENERS[id]) ? [] : own(sight.events),
    lines: driver.linesSince(start),
    news: sight.news.slice(0, sight.news.length - added.length),
  };
}

interface Part<Id extends PartId> extends Coached<PartTypes[Id]> {
  readonly onMove: (move: PartTypes[Id]['move']) => void;
}

/** The game that the saga is in, as that game's own screen and coach see it. */
export function usePart<Id extends PartId>({ driver, onMove }: StageProps, id: Id): Part<Id> {
  return {
    sight: useMemo(() => sightOf(driver, id), [driver.sight.beat]),
    // It is played again from its start, so only when a coach asks.
    get session(): Session<PartTypes[Id]> {
      return sagaPart(driver.session) as unknown as Session<PartTypes[Id]>;
    },
    onMove: (move) => onMove(sagaMoveOf({ id }, move)),
  };
}
