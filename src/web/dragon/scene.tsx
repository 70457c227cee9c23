import type { ComponentChildren, VNode } from 'preact';
import { formatNumber } from '../../engine/format.ts';
import { outcomeIn } from '../../engine/game.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { repertoireOf } from '../../games/dragon/repertoire.ts';
import { fromUnits } from '../../games/dragon/rules.ts';
import type { DuelEvent, DuelSetup, DuelTypes, Intent } from '../../games/dragon/types.ts';
import { DuelPicture } from '../../views/art/duel-picture.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar, Icon, type IconName } from '../../views/parts.tsx';
import type { Sight } from '../kit/screen.ts';
import { useBeat } from '../kit/screen.ts';
import { opponentOf } from './modes.ts';

const INTENTS: Readonly<Record<Intent, { icon: IconName; text: Localized }>> = {
  sleep: { icon: 'game-icons:night-sleep', text: { ru: 'Будет спать', en: 'Will sleep' } },
  claw: { icon: 'game-icons:triple-scratches', text: { ru: 'Ударит когтями', en: 'Will claw' } },
  fireball: { icon: 'game-icons:fireball', text: { ru: 'Дохнёт огнём', en: 'Will spit fire' } },
};

function Announcement({ setup, intent }: { setup: DuelSetup; intent: Intent }): VNode {
  const { language, say } = useLanguage();
  const damage = repertoireOf(setup).replies.find((move) => move.intent === intent)?.damage ?? 0;
  return (
    <p class={`intent intent-${intent}`}>
      <Icon name={INTENTS[intent].icon} />
      {say(INTENTS[intent].text)}
      {intent !== 'sleep' && `: ${formatNumber(fromUnits(damage), language)}`}
    </p>
  );
}

function Life({ side, name, hp, full }: { side: 'hero' | 'dragon'; name: Name; hp: number; full: number }): VNode {
  const { language } = useLanguage();
  return (
    <div class={`life life-${side}`}>
      <span class="name">{nameIn(name, language)}</span>
      <strong>{formatNumber(hp, language)}</strong>
      <Bar share={hp / full} colour={side === 'hero' ? 'green' : 'red'} />
    </div>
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

/** The stylesheet acts a round out from these words: the events' types, and what qualifies them. */
function cuesOf(events: readonly DuelEvent[]): string {
  const cues = events.flatMap((event) => [
    event.type,
    'move' in event && event.move,
    'shielded' in event && !event.shielded && event.damage > 0 && 'wounded',
  ]);
  return cues.filter(Boolean).join(' ');
}

export function DuelScene({ sight, children }: { sight: Sight<DuelTypes>; children: ComponentChildren }): VNode {
  const { language, say } = useLanguage();
  const { setup, status, events, beat } = sight;
  const outcome = outcomeIn(status);
  const { hero, dragon, round } = sight.state;
  const dozed = outcome === 'unfinished' && events.some(({ type }) => type === 'sleep');
  return (
    <div
      ref={useBeat(beat)}
      class="scene duel"
      data-cues={cuesOf(events)}
      data-pose={dragon.intent ?? (dozed ? 'sleep' : 'watch')}
      data-rules={setup.rules}
      data-outcome={outcome}
    >
      <div class="lives">
        <Life side="hero" name={setup.hero.name} hp={hero.hp} full={setup.hero.hp} />
        <p class="round">
          {say({ ru: 'Раунд', en: 'Round' })} <strong>{outcome === 'unfinished' ? round + 1 : round}</strong>
        </p>
        <Life side="dragon" name={setup.dragon.name} hp={dragon.hp} full={setup.dragon.hp} />
      </div>
      <div class="stage">
        <DuelPicture look={opponentOf(setup)} hasShield={hero.blocks !== 0}>
          <path class="slash" d="M420 130q110 50 130 170-50-110-130-170z" />
          <path
            class="scratches"
            d="M270 190q-30 70-90 100 50-50 90-100m16 22q-30 70-90 100 50-50 90-100m-36-40q-30 70-90 100 50-50 90-100"
          />
          <path class="snore" d="M376 246h12l-12 13h12m10-40h17l-17 18h17m12-50h22l-22 24h22" />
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
        </div>
        {dragon.intent && <Announcement setup={setup} intent={dragon.intent} />}
        {children}
      </div>
    </div>
  );
}
