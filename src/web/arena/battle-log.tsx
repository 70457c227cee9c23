import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Button } from '../kit/button.tsx';
import { download } from '../kit/files.ts';
import type { Playback } from './playback.ts';
import { headlineOf, tallyOf } from './yard.tsx';

const MOST_LINES = 300;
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
  const { say } = useLanguage();
  const { lines } = playback;
  const scroller = useRef<HTMLDivElement>(null);
  const announcement = useAnnouncement(playback, running);
  const hidden = Math.max(0, lines.length - MOST_LINES);
  useLayoutEffect(() => scroller.current?.scrollTo(0, scroller.current.scrollHeight), [playback, lines.length]);
  const save = (): void => download('battle.txt', lines.map(({ text }) => `${text}\n`).join(''));
  return (
    <section class="panel chronicle">
      <h2 id="chronicle">{say({ ru: 'Летопись', en: 'Chronicle' })}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the log */}
      <div ref={scroller} class="log" role="log" aria-live="off" aria-labelledby="chronicle" tabIndex={0}>
        {hidden === 0 && (
          <p class="tone-quip">{say({ ru: 'Летописец очинил перо.', en: 'The chronicler sharpens a quill.' })}</p>
        )}
        {lines.slice(hidden).map((line, offset) => (
          <p key={hidden + offset} class={`tone-${line.tone}`}>
            {line.text}
          </p>
        ))}
      </div>
      {hidden > 0 && (
        <Button kind="quiet" icon="game-icons:scroll-unfurled" onClick={save}>
          {say({ ru: 'Скачать летопись целиком', en: 'Download the whole chronicle' })}
        </Button>
      )}
      <p class="visually-hidden announcement" role="status">
        {announcement}
      </p>
    </section>
  );
}
