import { type Field, formatValue } from '../../../engine/fields.ts';
import { formatNumber } from '../../../engine/format.ts';
import { isSameData, itemAt, keysOf } from '../../../engine/lists.ts';
import { type Name, nameIn } from '../../../engine/names.ts';
import type { Tone } from '../../../engine/narration.ts';
import { opponentOf } from '../../../games/dragon/looks.ts';
import { OPPONENTS } from '../../../games/dragon/opponents.ts';
import { DUEL_FIELDS } from '../../../games/dragon/settings.ts';
import { heroNow } from '../../../games/saga/rules.ts';
import type { SagaSetup, SagaState } from '../../../games/saga/types.ts';
import { effectOf, roadOf, type Stop } from '../../../games/saga/words.ts';
import { clip, table, widthOf } from '../../layout.ts';
import type { Screen } from '../../screen.ts';
import { drawRepertoire } from '../dragon/drawing.ts';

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

/** What a castaway will give, for the boat's drawing. */
export function giftRemarks(screen: Screen, { voyage, gifts }: SagaSetup): (name: Name) => string {
  return (name) => {
    const gift = gifts[voyage.crew.findIndex((castaway) => isSameData(castaway.name, name))];
    return gift ? effectOf(gift, screen.language) : '';
  };
}

function printNumbers<Key extends string>(
  screen: Screen,
  fields: Readonly<Record<Key, Field>>,
  who: Readonly<Record<NoInfer<Key>, number>> & { readonly name: Name },
): void {
  const { language } = screen;
  const numbers = keysOf(fields).map(
    (key) => `${fields[key].label[language]} ${formatValue(fields[key], who[key], language)}`,
  );
  screen.paragraph('plain', `${nameIn(who.name, language)}: ${numbers.join(', ')}.`);
}

/** The next monster and its moves, and the hero as he stands. With the offer, it must fit a small terminal. */
export function printLair(screen: Screen, setup: SagaSetup, state: SagaState): void {
  const { dragon } = itemAt(setup.lairs, state.lair);
  const [opponent, hero] = [opponentOf(dragon), heroNow(state)];
  const { hp, defence } = DUEL_FIELDS.dragon;
  if (opponent) screen.paragraph('quip', OPPONENTS[opponent].character);
  screen.print();
  printNumbers(screen, { hp, defence }, dragon);
  screen.print(...drawRepertoire(screen, { rules: 'tactics', hero, dragon }), '');
  printNumbers(screen, DUEL_FIELDS.hero, hero);
  if (state.wounds === 0) return;
  const wounds = formatNumber(state.wounds, screen.language);
  screen.paragraph('wound', {
    ru: `Раны зажили не все: из здоровья уже вычтено ${wounds}.`,
    en: `Wounds worth ${wounds} hit points have not healed, and are counted above.`,
  });
}
