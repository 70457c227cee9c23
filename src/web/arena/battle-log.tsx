import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Log } from '../kit/log.tsx';
import type { Playback } from './playback.ts';
import { headlineOf, tallyOf } from './yard.tsx';

const OPENING = { ru: 'Летописец очинил перо.', en: 'The chronicler sharpens a quill.' };
const QUIET_MS = 5000;

/** Every blow when the user steps. While the battle runs, only the last fall, and not more often than can be heard. */
function useAnnouncement(playback: Playback, running: boolean): string {
  const { say } = useLanguage();
  const last = useRef({ text: '', at: 0, blows: playback.blows }).current;
  const { blows, end, lastFall } = playback;
  const isDue = !running || end || performance.now() - last.at > QUIET_MS;
  if (blows !== last.blows && isDue) {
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
