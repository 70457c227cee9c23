import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatCount } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import { Log } from '../kit/panels.tsx';
import { Actor } from './actor.tsx';
import { Crowd } from './crowd.tsx';
import type { Formation, Playback, Spot } from './playback.ts';

function tallyOf({ living, entrants }: Playback): Localized {
  return {
    ru: `На ногах ${formatCount(living, 'ru')} из ${formatCount(entrants.length, 'ru')}`,
    en: `${formatCount(living, 'en')} of ${formatCount(entrants.length, 'en')} standing`,
  };
}

/** What the herald says: the verdict, or else the last blow and what came of it. */
function headlineOf({ end, news }: Playback): string {
  const lines = end?.type === 'victory' ? news.slice(-2) : end ? news.slice(-1) : news;
  return lines.map(({ text }) => (/[.!?]$/.test(text) ? text : `${text}.`)).join(' ');
}

interface YardProps {
  readonly playback: Playback;
  readonly formation: Formation;
  /** How long a blow lasts, in milliseconds. */
  readonly beat: number;
  readonly children: ComponentChildren;
}

export function Yard({ playback, formation: { kind, spots, grid }, beat, children }: YardProps): VNode {
  const { language, say } = useLanguage();
  const { strike, blows, end } = playback;
  const foeOf = ({ fighter }: Spot): Spot | undefined => {
    const foe = fighter === strike?.attacker ? strike.defender : fighter === strike?.defender && strike.attacker;
    return spots.find((spot) => spot.fighter === foe);
  };
  const waiting = say({ ru: 'Бойцы на местах. Трибуны ждут.', en: 'The fighters are in place. The crowd waits.' });
  return (
    <section class="scene yard" aria-label={say({ ru: 'Ристалище', en: 'The yard' })} style={{ '--beat': `${beat}ms` }}>
      <div class="stands">
        <p class="badge">{say(tallyOf(playback))}</p>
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
              <Actor key={spot.fighter} playback={playback} spot={spot} foe={foeOf(spot)} />
            ))}
          </ul>
        )}
        {children}
      </div>
      <p class={end ? 'herald verdict' : 'herald'}>
        <span>{blows > 0 || end ? headlineOf(playback) : waiting}</span>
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
  const { blows, end, lines } = playback;
  const isDue = !running || end || performance.now() - last.at > QUIET_MS;
  if (blows !== last.blows && isDue) {
    const lastFall = lines.findLast(({ tone }) => tone === 'fall');
    last.text = running && !end ? `${lastFall?.text ?? ''} ${say(tallyOf(playback))}.` : headlineOf(playback);
    last.at = performance.now();
  }
  last.blows = blows;
  return blows > 0 ? last.text : '';
}

/** Blows come faster than speech, so this log is silent, and a screen reader is told the gist beside it. */
export function BattleLog({ playback, running }: { playback: Playback; running: boolean }): VNode {
  const announcement = useAnnouncement(playback, running);
  return (
    <Log lines={playback.lines} opening={OPENING} isSilent>
      <p class="visually-hidden announcement" role="status">
        {announcement}
      </p>
    </Log>
  );
}
