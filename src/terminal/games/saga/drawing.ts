import { formatNumber } from '../../../engine/format.ts';
import { itemAt } from '../../../engine/lists.ts';
import { nameIn } from '../../../engine/names.ts';
import type { Tone } from '../../../engine/narration.ts';
import { opponentOf } from '../../../games/dragon/looks.ts';
import { OPPONENTS } from '../../../games/dragon/opponents.ts';
import { heroNow } from '../../../games/saga/rules.ts';
import type { SagaSetup, SagaState } from '../../../games/saga/types.ts';
import { effectOf, roadOf, type Stop } from '../../../games/saga/words.ts';
import { clip, table, widthOf } from '../../layout.ts';
import type { Screen } from '../../screen.ts';
import { drawStats } from '../dragon/drawing.ts';

const SIGNS: Readonly<Record<Stop['progress'], readonly [sign: string, tone: Tone]>> = {
  ahead: ['○', 'miss'],
  here: ['►', 'heading'],
  won: ['●', 'heal'],
  passed: ['◐', 'strike'],
  lost: ['×', 'fall'],
};

/** The stops in a row, which a narrow screen folds. */
export function drawRoad(screen: Screen, setup: SagaSetup, state: SagaState): string[] {
  const lines: string[] = [];
  for (const { kind, title, progress } of roadOf(setup, state)) {
    const [sign, tone] = SIGNS[progress];
    const name = kind === 'lair' && progress === 'ahead' ? '?' : clip(screen.say(title), screen.width - 8);
    const stop = screen.paint(tone, `${sign} ${name}`);
    const longer = `${lines.at(-1)} ${screen.colours.dim('─')} ${stop}`;
    if (lines.length > 0 && widthOf(longer) <= screen.width) lines[lines.length - 1] = longer;
    else lines.push(`  ${stop}`);
  }
  return lines;
}

export function drawGifts(screen: Screen, { voyage, gifts }: SagaSetup): string[] {
  const { language } = screen;
  const rows = gifts.map((gift, index) => [
    nameIn(itemAt(voyage.crew, index).name, language),
    nameIn(gift.name, language),
    screen.paint('heal', effectOf(gift, language)),
  ]);
  const [, ...lines] = table([{ shrinks: true }, { shrinks: true }, { shrinks: true }], rows, screen.width - 2);
  return lines.map((line) => `  ${line}`);
}

/** The hero as he stands, beside the next monster and its moves. */
export function printLair(screen: Screen, setup: SagaSetup, state: SagaState): void {
  const { dragon } = itemAt(setup.lairs, state.lair);
  const opponent = opponentOf(dragon);
  screen.print('', ...drawStats(screen, { rules: 'tactics', hero: heroNow(state), dragon }), '');
  if (state.wounds > 0) {
    const [wounds, full] = [state.wounds, state.hero.hp].map((hp) => formatNumber(hp, screen.language));
    screen.paragraph('miss', {
      ru: `Незажившие раны отнимают ${wounds} из ${full} здоровья.`,
      en: `Unhealed wounds take ${wounds} of the hero's ${full} hit points.`,
    });
  }
  if (opponent) screen.paragraph('quip', OPPONENTS[opponent].character);
}
