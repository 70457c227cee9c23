import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { pointsText } from '../../games/tournament/narrator.ts';
import { AbilityLegend } from '../../views/arena/abilities.tsx';
import { useLanguage } from '../../views/language.ts';
import { Fault } from '../../views/parts.tsx';
import type { TournamentPlayer, TournamentRoom } from '../../views/rooms/schemas.ts';
import { afterPause } from '../kit/screen.ts';
import { Countdown } from './clock.tsx';
import { Corners, fighterIn, type MatchProps, pickInWords } from './corner.tsx';
import { type Decision, decisionIn, useDecision } from './decision.ts';
import type { RoomProps } from './join.tsx';
import { foughtBy, Lesson, useChances } from './lesson.tsx';
import { MatchShow } from './match.tsx';
import { MATCH_MS } from './pace.ts';
import { ClassPicker, ThingPicker } from './picker.tsx';
import { promptIn, verdictInWords } from './prompts.ts';
import { LeaveButton, ReturnButton } from './seat.tsx';
import { Podium, Standings, useNames } from './standings.tsx';
import { useWatched } from './watched.ts';
import './player.css';
import './picker.css';

/** A host's controls may lie over the foot of the screen. */
const FOOT_PX = 80;

function headingOf({ own, tournament: { stage, round, lastRound } }: TournamentRoom): Localized {
  if (stage === 'lobby') return { ru: 'Сбор игроков', en: 'Gathering' };
  if (stage === 'over') return { ru: 'Итоги', en: 'The end' };
  if (own?.classes.length) return { ru: 'Класс бойца', en: 'Class' };
  return { ru: `Раунд ${round} из ${lastRound}`, en: `Round ${round} of ${lastRound}` };
}

/** Points and place. At the end, the points stand beside those that the same picks win on average. */
function Tally({ me, room }: { me: TournamentPlayer; room: TournamentRoom }): VNode {
  const { language, say } = useLanguage();
  const [points, count] = [say(pointsText(me.points)), room.players.length];
  if (me.expected !== null) {
    const expected = formatNumber(me.expected, language);
    return (
      <p>
        <strong>{say({ ru: `У вас ${points}.`, en: `You have ${points}.` })}</strong>{' '}
        {say({
          ru: `В среднем такой выбор против тех же соперников приносит ${expected}.`,
          en: `On average, the same picks against the same opponents win ${expected}.`,
        })}
      </p>
    );
  }
  return (
    <p>
      <strong>
        {say({
          ru: `У вас ${points} и ${me.place}-е место из ${count}.`,
          en: `You have ${points}, and place ${me.place} of ${count}.`,
        })}
      </strong>
    </p>
  );
}

function Round({ decision, isOpen, ...props }: MatchProps & { decision: Decision; isOpen: boolean }): VNode {
  const { say } = useLanguage();
  const { corners, offer } = props.match;
  const own = corners.find(({ player }) => player === props.you);
  const fighters = corners.map((_, index) => fighterIn(props, index));
  return (
    <>
      <Corners {...props} />
      {own && isOpen && <ThingPicker outfit={own.outfit} offer={offer} decision={decision} />}
      {own?.pick && (
        <p class="name">
          {say(own.byChance ? { ru: 'Выбор жребия', en: "Chance's pick" } : { ru: 'Ваш выбор', en: 'Your pick' })}:{' '}
          <strong>{say(pickInWords(own.pick, own.outfit, offer))}</strong>
        </p>
      )}
      {isOpen && <AbilityLegend of={fighters} />}
    </>
  );
}

/** Each new decision or result comes into sight and takes the focus, unless the user is busy with a form. */
function useAttention(moment: string): RefObject<HTMLDivElement | null> {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const whole = page.current;
    if (!whole || document.querySelector('dialog[open], :is(input:not([type="radio"]), textarea):focus')) return;
    whole.querySelector('h2')?.focus({ preventScroll: true });
    const needed = whole.querySelector('.picker, .match-box')?.getBoundingClientRect();
    if (whole.getBoundingClientRect().top < 0 || (needed && needed.bottom > innerHeight - FOOT_PX))
      whole.scrollIntoView();
  }, [moment]);
  return page;
}

/** All that a seated player sees of a tournament. */
export function PlayerPage({ room, connection }: RoomProps<TournamentRoom>): VNode | null {
  const { say } = useLanguage();
  const { own, tournament, players, rounds } = room;
  const { stage } = tournament;
  const me = players.find(({ id }) => id === room.you.player);
  const nameOf = useNames(players);
  const decision = useDecision(room, connection);
  const fought = me && foughtBy(me.id, stage === 'result' ? own?.match : own?.last);
  const chances = useChances(rounds.length, fought);
  const [isWatched, markWatched] = useWatched(`${room.code} ${rounds.length}`);
  const page = useAttention(`${decisionIn(room)} ${me?.isAway}`);
  const review = useRef<HTMLElement>(null);
  useLayoutEffect(() => review.current?.scrollIntoView({ block: 'nearest' }), [isWatched, chances.answer]);
  // One who has no match this round waits for the others' to play, so as not to give their results away.
  const isPlaying = stage === 'result' && !isWatched;
  useLayoutEffect(
    () => (isPlaying && !fought ? afterPause(MATCH_MS, markWatched) : undefined),
    [isPlaying, rounds.length],
  );
  if (!me) return null;

  const match = own?.match && { match: own.match, nameOf, you: me.id };
  const classes = (own?.classes ?? []).map((index) => itemAt(tournament.classes, index));
  const isOpen = !me.isAway && (classes.length > 0 || (stage === 'pick' && !!match));
  const isLatecomer = classes.length > 0 && stage !== 'class';
  const prompt = promptIn(room, {
    me,
    step: isOpen ? decision.step : undefined,
    fought: isPlaying ? undefined : fought,
  });
  return (
    <div ref={page} class="player" data-stage={stage}>
      <div class="player-top">
        <p class="player-prompt" role="status">
          {say(prompt)}
        </p>
        {!isLatecomer && <Countdown room={room} connection={connection} />}
      </div>
      <Fault text={decision.fault} />
      <div class="player-main">
        <div class="player-title">
          <h2 tabIndex={-1}>{say(headingOf(room))}</h2>
          {stage !== 'lobby' && <p class="name">{me.name}</p>}
        </div>
        {me.isAway && stage !== 'over' && <ReturnButton name={me.name} connection={connection} />}
        {stage === 'lobby' && (
          <div class="panel player-welcome">
            <p>{say({ ru: 'Вы играете под именем', en: 'You are in as' })}</p>
            <p class="player-name name">{me.name}</p>
            <p class="muted">
              {say({ ru: `Игроков в комнате: ${players.length}`, en: `Players here: ${players.length}` })}
            </p>
          </div>
        )}
        {isOpen && classes.length > 0 && <ClassPicker classes={classes} decision={decision} />}
        {match?.match.result && <MatchShow {...match} isSeen={isWatched} onEnd={markWatched} />}
        {match && !match.match.result && (
          <Round key={tournament.round} {...match} decision={decision} isOpen={isOpen} />
        )}
        {stage === 'over' && <Tally me={me} room={room} />}
        {stage === 'over' && <Podium board={room} />}
      </div>
      <div class="player-side">
        {stage === 'result' && match && !isPlaying && (
          <section ref={review} class="card player-review">
            <Tally me={me} room={room} />
            {fought && <Lesson fought={fought} chances={chances} />}
          </section>
        )}
        {stage !== 'result' && fought && (
          <details key={rounds.length} class="card" open={!isWatched}>
            <summary>
              {say({ ru: `Раунд ${rounds.length}`, en: `Round ${rounds.length}` })}. {say(verdictInWords(fought))}
            </summary>
            <p class="name">
              {say({ ru: 'Соперник', en: 'Opponent' })}: {nameOf(fought.rival.player)}
            </p>
            <Lesson fought={fought} chances={chances} />
          </details>
        )}
        {stage !== 'result' && rounds.at(-1)?.bye === me.id && (
          <p class="card">
            {say({ ru: `Раунд ${rounds.length}. Очко без боя.`, en: `Round ${rounds.length}. A point for the bye.` })}
          </p>
        )}
        {tournament.round > 0 && <Standings board={room} you={me.id} isBefore={isPlaying} />}
        {!me.isAway && stage !== 'over' && (
          <div class="player-exit">
            <LeaveButton room={room} connection={connection} />
          </div>
        )}
      </div>
    </div>
  );
}
