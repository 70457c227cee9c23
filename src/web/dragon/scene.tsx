import type { ComponentChildren, VNode } from 'preact';
import { formatNumber } from '../../engine/format.ts';
import { outcomeIn } from '../../engine/game.ts';
import type { Language } from '../../engine/language.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { lookOf } from '../../games/dragon/looks.ts';
import { hasOwnMoves } from '../../games/dragon/monster.ts';
import type { Reply } from '../../games/dragon/repertoire.ts';
import { knownReply } from '../../games/dragon/round.ts';
import { heroDamage } from '../../games/dragon/rules.ts';
import type { DuelEvent, DuelSetup, DuelTypes, Monster } from '../../games/dragon/types.ts';
import { DuelPicture } from '../../views/art/duel-picture.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar } from '../../views/parts.tsx';
import type { Sight } from '../kit/screen.ts';
import { useBeat } from '../kit/screen.ts';
import { Announcement, deedIn, UsualAnnouncement } from './announcement.tsx';

interface LifeProps {
  readonly side: 'hero' | 'dragon';
  readonly of: Monster & { readonly name: Name; readonly hp: number };
  readonly hp: number;
}

export function Life({ side, of, hp }: LifeProps): VNode {
  const { language } = useLanguage();
  return (
    <div class={`life life-${side}`}>
      <span class="name">{nameIn(of.name, language)}</span>
      <strong>{formatNumber(hp, language)}</strong>
      <Bar share={hp / of.hp} colour={side === 'hero' ? 'green' : 'red'} marks={of.phases?.map(({ below }) => below)} />
    </div>
  );
}

/** The chronicle says the same to a screen reader. */
function NewPhase({ text }: { text: Name | undefined }): VNode {
  const { language, say } = useLanguage();
  return (
    <p class="new-phase">
      <strong>{say({ ru: 'Новая фаза!', en: 'A new phase!' })}</strong>
      {text && <span class="name">{nameIn(text, language)}</span>}
    </p>
  );
}

/** The words that float up from whoever an event befell. */
function floatOf(event: DuelEvent, language: Language): string | undefined {
  switch (event.type) {
    case 'hit':
    case 'claw':
    case 'fireball':
      return event.damage === 0 ? '0' : `−${formatNumber(event.damage, language)}`;
    case 'potion':
      return `+${formatNumber(event.heal, language)}`;
    case 'miss':
      return { ru: 'мимо', en: 'miss' }[language];
    default:
      return undefined;
  }
}

/** Only the exercise's harmless move is sleep. */
function poseOf({ intent, name }: Reply): string {
  return intent === 'sleep' && name ? 'rest' : intent;
}

function guardOf(setup: DuelSetup, { guard }: Reply): 'guarded' | 'open' | undefined {
  const gain = heroDamage(setup, guard) - heroDamage(setup);
  if (gain === 0) return undefined;
  return gain < 0 ? 'guarded' : 'open';
}

/** The stylesheet acts a round out from these words: the events' types, and what qualifies them. */
function cuesOf(setup: DuelSetup, events: readonly DuelEvent[]): string[] {
  const cues = events.flatMap((event) => {
    const deed = deedIn(setup, event);
    return [
      ...(deed ? [poseOf(deed), guardOf(setup, deed)] : [event.type]),
      'move' in event && event.move,
      'shielded' in event && !event.shielded && event.damage > 0 && 'wounded',
    ];
  });
  return cues.filter((cue) => typeof cue === 'string');
}

export function DuelScene({ sight, children }: { sight: Sight<DuelTypes>; children: ComponentChildren }): VNode {
  const { language, say } = useLanguage();
  const { setup, status, events, beat } = sight;
  const outcome = outcomeIn(status);
  const isOn = outcome === 'unfinished';
  const { hero, dragon, round } = sight.state;
  const [look, isOwn] = [lookOf(setup.dragon), hasOwnMoves(setup.dragon)];
  const reply = knownReply(setup, sight.state);
  const cues = cuesOf(setup, events);
  const isDormant = look === 'likho' && setup.dragon.phases && !dragon.phase && outcome !== 'dragon';
  const waiting = isOn && cues.includes('sleep') ? 'sleep' : 'watch';
  return (
    <div
      ref={useBeat(beat)}
      class="scene duel"
      data-cues={cues.join(' ')}
      data-pose={reply ? poseOf(reply) : waiting}
      data-guard={reply && guardOf(setup, reply)}
      data-enraged={dragon.phase && outcome !== 'hero' ? '' : undefined}
      data-dormant={isDormant ? '' : undefined}
      data-own-moves={isOwn ? '' : undefined}
      data-look={look}
      data-rules={setup.rules}
      data-outcome={outcome}
    >
      <div class="lives">
        <Life side="hero" of={setup.hero} hp={hero.hp} />
        <p class="round">
          {say({ ru: 'Раунд', en: 'Round' })} <strong>{isOn ? round + 1 : round}</strong>
        </p>
        <Life side="dragon" of={setup.dragon} hp={dragon.hp} />
      </div>
      <div class="stage">
        <DuelPicture look={look} hasShield={hero.blocks !== 0}>
          <path class="slash" d="M420 130q110 50 130 170-50-110-130-170z" />
          <path
            class="scratches"
            d="M270 190q-30 70-90 100 50-50 90-100m16 22q-30 70-90 100 50-50 90-100m-36-40q-30 70-90 100 50-50 90-100"
          />
          <g class="snoring">
            <path class="snore" d="M376 246h12l-12 13h12m10-40h17l-17 18h17m12-50h22l-22 24h22" />
          </g>
        </DuelPicture>
        <div key={beat} aria-hidden="true">
          {events.map((event) => {
            const text = floatOf(event, language);
            return (
              text && (
                <span key={event.type} class={`float float-${event.type}`}>
                  {text}
                </span>
              )
            );
          })}
          {isOn && cues.includes('phase') && <NewPhase text={setup.dragon.phases?.[(dragon.phase ?? 0) - 1]?.text} />}
        </div>
        {reply && !isOwn && <UsualAnnouncement reply={reply} />}
        {children}
      </div>
      {isOwn && <Announcement sight={sight} />}
    </div>
  );
}
