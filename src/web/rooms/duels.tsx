import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { stateOf } from '../../games/arena/fighter.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
import type { ArenaTypes, BattleEvent } from '../../games/arena/types.ts';
import { thingIcon } from '../../views/arena/thing-icons.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import type { MatchView } from '../../views/rooms/schemas.ts';
import { liveryAt } from '../arena/muster.ts';
import { usePlayback } from '../arena/playback.ts';
import { Yard } from '../arena/yard.tsx';
import { Button } from '../kit/controls.tsx';
import { afterPause, wantsNoMotion } from '../kit/screen.ts';
import { Retelling, useRetelling } from '../table/retelling.ts';
import { cornersInOrder, fighterIn, type MatchProps, pickInWords } from './corner.tsx';
import { PAUSE_MS, paceOf, STILLS } from './pace.ts';

export interface DuelsProps extends MatchProps {
  /** Called whenever the show reaches its end, or is skipped. */
  readonly onEnd?: (() => void) | undefined;
  /** It was watched before, and opens at its end. */
  readonly isSeen?: boolean | undefined;
}

type Result = NonNullable<MatchView['result']>;

/** A corner's index, or nothing after a draw. */
function winnerOf(duel: readonly BattleEvent[][]): number | undefined {
  const end = duel.at(-1)?.at(-1);
  return end?.type === 'victory' ? end.survivors[0] : undefined;
}

/** The picture that stays must not crown the loser, who may have won the last duel. */
function closingDuel({ corners }: MatchView, { duels, winner }: Result): number {
  const won = duels.findLastIndex((duel) => (corners[winnerOf(duel) ?? -1]?.player ?? null) === winner);
  return won < 0 ? duels.length - 1 : won;
}

function Entry({ index, ...props }: MatchProps & { index: number }): VNode {
  const { language, say } = useLanguage();
  const { offer, corners } = props.match;
  const { player, outfit, pick, byChance } = itemAt(corners, index);
  return (
    <div class="entry" style={{ '--livery': liveryAt(index) }}>
      <p class="entry-name name">{props.nameOf(player)}</p>
      <p class="entry-class name">{nameIn(classNameOf(outfit.class), language)}</p>
      {pick && (
        <p class="entry-pick name">
          {pick.type === 'thing' && <Icon name={thingIcon(itemAt(offer, pick.thing).name)} />}{' '}
          <span class="visually-hidden">{say({ ru: 'Выбор: ', en: 'Pick: ' })}</span>
          {say(pickInWords(pick, outfit, offer))}
          {byChance && <em> {say({ ru: '(по жребию)', en: '(by chance)' })}</em>}
        </p>
      )}
    </div>
  );
}

function matchVerdict({ nameOf }: MatchProps, { winner }: Result): Localized {
  if (winner === null) return { ru: 'Матч окончен вничью.', en: 'The match is drawn.' };
  return { ru: `Матч выигрывает ${nameOf(winner)}!`, en: `${nameOf(winner)} takes the match!` };
}

function duelVerdict({ match, nameOf }: MatchProps, winner: number | undefined): Localized {
  if (winner === undefined) return { ru: 'В поединке ничья.', en: 'The duel is drawn.' };
  const name = nameOf(itemAt(match.corners, winner).player);
  return { ru: `Поединок выигрывает ${name}.`, en: `${name} wins the duel.` };
}

function retell(props: MatchProps, steps: readonly BattleEvent[][], isDone: boolean): Retelling<ArenaTypes> {
  const fighters = props.match.corners.map((_, index) => fighterIn(props, index));
  const state = { things: [], fighters: fighters.map((fighter) => stateOf(fighter)) };
  // The blows come too fast to be read, so nobody narrates them.
  const tale = { setup: { things: [], fighters }, state, picks: [], steps, narrator: () => () => [] };
  return new Retelling<ArenaTypes>(tale, isDone ? steps.length : 0);
}

/** A match that has been fought: the picks, and then its duels one after another, by themselves. */
export function Duels({ result, onEnd, isSeen, ...props }: DuelsProps & { result: Result }): VNode {
  const { say } = useLanguage();
  const { duels } = result;
  // Past the last duel the show is over.
  const [at, setAt] = useState(isSeen ? duels.length : 0);
  const isDone = at === duels.length;
  const shown = isDone ? closingDuel(props.match, result) : at;
  const isCalm = useMemo(wantsNoMotion, []);
  const { beat, stride } = useMemo(() => (isCalm ? STILLS : paceOf(duels)), []);
  // A name that the host has changed or removed must leave the yard at once.
  const key = JSON.stringify([at, props.match.corners.map(({ player }) => props.nameOf(player))]);
  const { sight, onAdvance } = useRetelling(key, () => retell(props, itemAt(duels, shown), isDone));
  const playback = usePlayback(sight);
  // The last blow has landed, so the score may tell of it.
  const [judged, setJudged] = useState<number>();
  const isJudged = isDone || judged === sight.serial;

  useLayoutEffect(() => {
    if (isDone) return void onEnd?.();
    if (isJudged) return afterPause(PAUSE_MS.verdict, () => setAt(at + 1));
    const acting = beat * playback.step.beats;
    if (playback.end) return afterPause(isCalm ? 0 : acting, () => setJudged(sight.serial));
    const opening = at === 0 ? PAUSE_MS.picks : Math.max(PAUSE_MS.between, beat);
    return afterPause(sight.history.length === 0 ? opening : acting, () => onAdvance(stride));
  }, [sight.beat, isJudged]);

  const order = cornersInOrder(props);
  const winners = duels.slice(0, at + Number(isJudged)).map(winnerOf);
  const score = order.map((index) => winners.filter((winner) => winner === index).length).join(' : ');
  const count = { ru: `Поединок ${shown + 1} из ${duels.length}`, en: `Duel ${shown + 1} of ${duels.length}` };
  const verdict = isDone ? matchVerdict(props, result) : isJudged ? duelVerdict(props, winners.at(-1)) : undefined;
  const spots = order.map((fighter, slot) => ({ fighter, x: slot === 0 ? 27 : 73, y: 68, isFixed: true }));
  return (
    <>
      <div class="scoreboard">
        <Entry {...props} index={itemAt(order, 0)} />
        <p class="score">
          <span class="visually-hidden">{say({ ru: 'Счёт ', en: 'Score ' })}</span>
          {score}
        </p>
        <Entry {...props} index={itemAt(order, 1)} />
      </div>
      <Yard playback={playback} formation={{ kind: 'few', spots }} beat={beat} headline={say(verdict ?? count)} />
      <div class="match-remote">
        <Button
          kind="quiet"
          icon={isDone ? 'game-icons:clockwise-rotation' : 'game-icons:fast-forward-button'}
          onClick={() => setAt(isDone ? 0 : duels.length)}
        >
          {say(isDone ? { ru: 'Смотреть ещё раз', en: 'Watch again' } : { ru: 'К итогу', en: 'Skip' })}
        </Button>
      </div>
    </>
  );
}
