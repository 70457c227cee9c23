import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Help } from '../../engine/game.ts';
import type { Localized } from '../../engine/language.ts';
import { lookOf } from '../../games/dragon/looks.ts';
import type { MonsterLook } from '../../games/dragon/types.ts';
import { dayOf } from '../../games/saga/daily.ts';
import type { SagaSetup, SagaState } from '../../games/saga/types.ts';
import { HELP_WORDS, roadOf, type Stop } from '../../games/saga/words.ts';
import { MonsterPortrait } from '../../views/art/monster.tsx';
import { SagaMap } from '../../views/art/saga-map.tsx';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import { useArrival } from './stage.ts';
import { DAILY, whereabouts } from './words.ts';
import './road.css';

interface RoadProps {
  readonly setup: SagaSetup;
  readonly state: SagaState;
}

/** How a stop went, in a sign and in words, since colour alone would not tell everyone. */
const PROGRESS: Readonly<Record<Stop['progress'], { sign?: IconName; text: Localized }>> = {
  ahead: { text: { ru: 'впереди', en: 'ahead' } },
  here: { text: { ru: 'вы здесь', en: 'you are here' } },
  won: { sign: 'game-icons:check-mark', text: { ru: 'пройдено', en: 'done' } },
  passed: { sign: 'game-icons:footprint', text: { ru: 'позади', en: 'behind you' } },
  lost: { sign: 'game-icons:death-skull', text: { ru: 'поражение', en: 'lost' } },
};

function Emblem({ kind, look }: { kind: Stop['kind']; look: MonsterLook | undefined }): VNode {
  // A portrait is hundreds of shapes, and the road is drawn at every move.
  return useMemo(() => {
    if (kind !== 'lair')
      return <Icon name={kind === 'crossing' ? 'game-icons:drakkar' : 'game-icons:crossed-swords'} />;
    return look ? <MonsterPortrait look={look} /> : <span aria-hidden="true">?</span>;
  }, [kind, look]);
}

function Stops({ setup, state }: RoadProps): VNode {
  const { say } = useLanguage();
  const stops = roadOf(setup, state);
  const firstLair = stops.length - setup.lairs.length;
  return (
    <ol class="stops" aria-label={say({ ru: 'Дорога', en: 'The road' })}>
      {stops.map(({ kind, title, progress, note }, index) => {
        const met = progress === 'ahead' ? undefined : setup.lairs[index - firstLair];
        const { sign, text } = PROGRESS[progress];
        return (
          <li key={index} data-progress={progress} aria-current={progress === 'here' ? 'step' : undefined}>
            <span class="emblem" title={[title, note ?? text].map(say).join(': ')}>
              <Emblem kind={kind} look={met && lookOf(met.dragon)} />
              {sign && <Icon name={sign} />}
            </span>
            <span class="stop-name name">{say(title)}</span>
            <span class="visually-hidden">
              : {say(text)}
              {note && `, ${say(note)}`}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function RoadMap(props: RoadProps): VNode {
  return (
    <div class="scene road-map">
      <SagaMap isAfloat={props.state.saved === null} slain={props.state.slain} />
      <Stops {...props} />
    </div>
  );
}

const HELP_ICONS: Readonly<Record<Help, IconName>> = {
  hints: 'game-icons:candle-light',
  undo: 'game-icons:anticlockwise-rotation',
  auto: 'game-icons:play-button',
};

/** Whether this is a day's saga, and the help that the player has had. */
export function Marks({ setup, seed }: { setup: SagaSetup; seed: string }): VNode {
  const { say } = useLanguage();
  const day = dayOf(seed);
  return (
    <p class="marks" role="status">
      {day && (
        <span class="badge day-mark" title={`${say(DAILY)}, ${day}`}>
          <Icon name="game-icons:sunrise" />
          <span>{say(DAILY).toLowerCase()}</span>
        </span>
      )}
      {setup.help?.map((help) => (
        <span key={help} class="badge" title={say(HELP_WORDS[help])}>
          <Icon name={HELP_ICONS[help]} />
          <span>{say(HELP_WORDS[help])}</span>
        </span>
      ))}
    </p>
  );
}

/** The road in brief, over every stage. */
export function Waymarks({ setup, state, seed }: RoadProps & { seed: string }): VNode {
  const { say } = useLanguage();
  return (
    <div class="waymarks">
      <Stops setup={setup} state={state} />
      <h2 ref={useArrival()} tabIndex={-1}>
        {say(whereabouts(state))}
      </h2>
      <Marks setup={setup} seed={seed} />
    </div>
  );
}
