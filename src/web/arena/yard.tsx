import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatCount } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import type { Line } from '../../engine/narration.ts';
import { ABILITY_IDS } from '../../games/arena/rules/abilities.ts';
import { AbilityIcon, abilityStyle } from '../../views/arena/abilities.tsx';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import { Log } from '../kit/panels.tsx';
import { Actor } from './actor.tsx';
import { Crowd } from './crowd.tsx';
import type { Formation } from './formation.ts';
import type { Playback } from './playback.ts';
import { Banners } from './teams.tsx';
import './yard.css';
import './actor.css';
import './acts.css';
import './cues.css';
import './teams.css';

function tallyOf({ living, entrants }: Playback): Localized {
  return {
    ru: `На ногах ${formatCount(living, 'ru')} из ${formatCount(entrants.length, 'ru')}`,
    en: `${formatCount(living, 'en')} of ${formatCount(entrants.length, 'en')} standing`,
  };
}

/** About what fits the herald's strip on a phone. */
const HERALD_LETTERS = 130;

function spoken(lines: readonly Line[]): string {
  return lines.map(({ text }) => (/[.!?]$/.test(text) ? text : `${text}.`)).join(' ');
}

/** The verdict, or else the last blow and what came of it. A long tale is cut to who struck, fell and rose. */
function headlineOf({ end, news }: Playback): string {
  if (end) return spoken(news.slice(end.type === 'victory' ? -2 : -1));
  const whole = spoken(news);
  return whole.length <= HERALD_LETTERS ? whole : spoken(news.filter(({ mark }) => !mark || mark === 'revive'));
}

interface YardProps {
  readonly playback: Playback;
  readonly formation: Formation;
  /** How long a blow lasts, in milliseconds. */
  readonly beat: number;
  /** What the herald says, in place of each blow's tale. */
  readonly headline?: string;
  readonly children?: ComponentChildren;
}

export function Yard({ playback, formation: { kind, spots, grid }, beat, headline, children }: YardProps): VNode {
  const { language, say } = useLanguage();
  const { step, blows, end, teams, isTired } = playback;
  const times = { '--beat': `${beat}ms`, '--step': `${beat * Math.max(1, step.beats)}ms` };
  const waiting = say({ ru: 'Бойцы на местах. Трибуны ждут.', en: 'The fighters are in place. The crowd waits.' });
  return (
    <section class="scene yard" aria-label={say({ ru: 'Ристалище', en: 'The yard' })} style={times}>
      <div class="stands">
        <p class="badge">{say(tallyOf(playback))}</p>
        {teams.length > 0 && <Banners playback={playback} />}
        {isTired && (
          <p class="badge tired">
            <Icon name="game-icons:tired-eye" />
            <span>{say({ ru: 'Усталость', en: 'Fatigue' })}</span>
          </p>
        )}
        <p class="badge">
          {say({ ru: 'Ударов', en: 'Blows' })}: {formatCount(blows, language)}
        </p>
      </div>
      <div class="sand" data-formation={kind} style={grid && { '--rows': grid.rows, '--columns': grid.columns }}>
        {kind === 'crowd' ? (
          <Crowd playback={playback} />
        ) : (
          <ul class="cast">
            {spots.map((spot) => (
              <Actor key={spot.fighter} playback={playback} spot={spot} spots={spots} />
            ))}
          </ul>
        )}
        {children}
      </div>
      <p class={end ? 'herald verdict' : 'herald'}>
        <span>{headline ?? (blows > 0 || end ? headlineOf(playback) : waiting)}</span>
      </p>
    </section>
  );
}

const OPENING = { ru: 'Летописец очинил перо.', en: 'The chronicler sharpens a quill.' };
const QUIET_MS = 5000;

/** Every blow when the user steps. While the battle runs, only the last fall, and not more often than can be heard. */
function useAnnouncement(playback: Playback, running: boolean): string {
  const { say } = useLanguage();
  const last = useRef({ text: '', at: 0, blows: playback.blows }).current;
  const { blows, end, lines, news } = playback;
  const isDue = !running || end || performance.now() - last.at > QUIET_MS;
  if (blows !== last.blows && isDue) {
    const lastFall = lines.findLast(({ tone }) => tone === 'fall');
    last.text =
      running && !end
        ? `${lastFall?.text ?? ''} ${say(tallyOf(playback))}.`
        : end
          ? headlineOf(playback)
          : spoken(news);
    last.at = performance.now();
  }
  last.blows = blows;
  return blows > 0 ? last.text : '';
}

/** A line about an ability carries its icon and colour. */
function marked({ text, tone, mark }: Line): ComponentChildren {
  const id = tone === 'miss' ? 'dodge' : ABILITY_IDS.find((known) => known === mark);
  if (!id) return text;
  return (
    <span class="marked" data-ability={id} style={abilityStyle(id)}>
      <AbilityIcon id={id} />
      {text}
    </span>
  );
}

/** Blows come faster than speech, so this log is silent, and a screen reader is told the gist beside it. */
export function BattleLog({ playback, running }: { playback: Playback; running: boolean }): VNode {
  const announcement = useAnnouncement(playback, running);
  return (
    <Log lines={playback.lines} opening={OPENING} draw={marked} isSilent>
      <p class="visually-hidden announcement" role="status">
        {announcement}
      </p>
    </Log>
  );
}
