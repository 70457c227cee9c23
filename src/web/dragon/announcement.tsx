import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { type MoveFact, moveFacts, replyName } from '../../games/dragon/move-words.ts';
import { type Reply, repertoireOf } from '../../games/dragon/repertoire.ts';
import { knownReply } from '../../games/dragon/round.ts';
import { fromUnits } from '../../games/dragon/rules.ts';
import type { DuelEvent, DuelSetup, DuelTypes, Intent } from '../../games/dragon/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import type { Sight } from '../kit/screen.ts';
import './announcement.css';

const INTENTS: Readonly<Record<Intent, { icon: IconName; text: Localized }>> = {
  sleep: { icon: 'game-icons:night-sleep', text: { ru: 'Будет спать', en: 'Will sleep' } },
  claw: { icon: 'game-icons:triple-scratches', text: { ru: 'Ударит когтями', en: 'Will claw' } },
  fireball: { icon: 'game-icons:fireball', text: { ru: 'Дохнёт огнём', en: 'Will spit fire' } },
};

const FACT_ICONS: Readonly<Record<MoveFact['kind'], IconName>> = {
  harmless: 'game-icons:sands-of-time',
  damage: 'game-icons:triple-scratches',
  guarded: 'game-icons:checked-shield',
  open: 'game-icons:bullseye',
  next: 'game-icons:fast-forward-button',
};

/** One of the usual three moves needs only a few words, which fit over the picture. */
export function UsualAnnouncement({ reply: { intent, damage } }: { reply: Reply }): VNode {
  const { language, say } = useLanguage();
  return (
    <p class={`intent intent-${intent}`}>
      <Icon name={INTENTS[intent].icon} />
      {say(INTENTS[intent].text)}
      {intent !== 'sleep' && `: ${formatNumber(fromUnits(damage), language)}`}
    </p>
  );
}

interface ReplyProps {
  readonly setup: DuelSetup;
  readonly reply: Reply;
}

export function Facts({ setup, reply }: ReplyProps): VNode {
  const { language } = useLanguage();
  return (
    <ul class="facts">
      {moveFacts(setup, reply, language).map(({ kind, text }) => (
        <li key={kind} class={`fact-${kind}`}>
          <Icon name={kind === 'damage' ? INTENTS[reply.intent].icon : FACT_ICONS[kind]} />
          <span class="name">{text}</span>
        </li>
      ))}
    </ul>
  );
}

function Told({ setup, reply }: ReplyProps): VNode {
  const { language, say } = useLanguage();
  return (
    <>
      <p>
        {say({ ru: 'Готовит ход:', en: 'Coming:' })} <strong class="name">{replyName(reply, language)}</strong>
      </p>
      <Facts setup={setup} reply={reply} />
    </>
  );
}

/** The monster's move that an event tells of, once it is made. */
export function deedIn(setup: DuelSetup, event: DuelEvent): Reply | undefined {
  if (event.type !== 'sleep' && event.type !== 'claw' && event.type !== 'fireball') return undefined;
  return repertoireOf(setup).told({ intent: event.type, move: event.name });
}

function Untold({ last }: { last: Reply | undefined }): VNode {
  const { language, say } = useLanguage();
  return (
    <>
      {last && (
        <p>
          {say({ ru: 'Был ход:', en: 'Last:' })} <strong class="name">{replyName(last, language)}</strong>
        </p>
      )}
      <p class="muted">{say({ ru: 'Следующий ход неизвестен.', en: 'The next move is not known.' })}</p>
    </>
  );
}

/** All that the band may come to say in this duel. */
function everyTelling(setup: DuelSetup): VNode[] {
  const isTactics = setup.rules === 'tactics';
  return repertoireOf(setup).replies.map((reply, index) => {
    if (isTactics) return <Told key={index} setup={setup} reply={reply} />;
    return reply.next ? <Told key={index} setup={setup} reply={reply.next} /> : <Untold key={index} last={reply} />;
  });
}

/** The band under a monster with its own moves. All that it may say lies in it unseen, so its height holds. */
export function Announcement({ sight }: { sight: Sight<DuelTypes> }): VNode {
  const { say } = useLanguage();
  const { setup, state, status, history } = sight;
  const reply = knownReply(setup, state);
  const deed = history.findLast((event) => deedIn(setup, event));
  const unseen = useMemo(
    () =>
      everyTelling(setup).map((telling) => (
        <div key={telling.key} class="unseen" aria-hidden="true">
          {telling}
        </div>
      )),
    [setup],
  );
  const unknown =
    status.kind === 'over' ? (
      <p>{say({ ru: 'Бой окончен.', en: 'The fight is over.' })}</p>
    ) : (
      <Untold last={deed && deedIn(setup, deed)} />
    );
  return (
    <div class="announcement">
      {unseen}
      <div class={`announced announced-${reply?.intent ?? 'nothing'}`}>
        {reply ? <Told setup={setup} reply={reply} /> : unknown}
      </div>
    </div>
  );
}
