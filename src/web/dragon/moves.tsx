import type { VNode } from 'preact';
import { formatNumber, formatPercent } from '../../engine/format.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { repertoireOf } from '../../games/dragon/repertoire.ts';
import { knownReply, positionOf } from '../../games/dragon/round.ts';
import { fromUnits, heroStrikes, legalMoves, movesOf } from '../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup, DuelState } from '../../games/dragon/types.ts';
import { DUEL_COMMANDS } from '../../games/dragon/words.ts';
import { formatChance, formatRoughChance } from '../../lab/chances.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import { type Hints, useKeys } from '../kit/screen.ts';

export interface Advice {
  readonly exact: boolean;
  readonly best: DuelMove;
  readonly chances: readonly { readonly move: DuelMove; readonly win: number }[];
}

interface MovesProps {
  readonly setup: DuelSetup;
  readonly state: DuelState;
  readonly isOver: boolean;
  readonly hints: Hints<Advice> | undefined;
  readonly onMove: (move: DuelMove) => void;
}

const ICONS: Readonly<Record<DuelMove, IconName>> = {
  attack: 'game-icons:broadsword',
  defend: 'game-icons:round-shield',
  potion: 'game-icons:health-potion',
  pass: 'game-icons:sands-of-time',
  heavy: 'game-icons:sword-spin',
};

/** What a hit does in this round: one figure, or the least and the most while the monster's guard is not known. */
function damageOf(move: 'attack' | 'heavy', setup: DuelSetup, state: DuelState): number[] {
  const reply = knownReply(setup, state);
  const draws = reply ? [{ reply }] : repertoireOf(setup).situationOf(positionOf(setup, state)).draws;
  const all = draws.map((draw) => heroStrikes(setup, move, draw.reply.guard).find(({ hits }) => hits)?.damage ?? 0);
  return [...new Set([Math.min(...all), Math.max(...all)])].map(fromUnits);
}

function effectOf(move: DuelMove, setup: DuelSetup, state: DuelState, language: Language): Localized {
  const { hero } = state;
  const figure = (value: number): string => formatNumber(value, language);
  switch (move) {
    case 'attack':
    case 'heavy': {
      const { chance = 0 } = heroStrikes(setup, move).find(({ hits }) => hits) ?? {};
      const [size, odds] = [damageOf(move, setup, state).map(figure).join('–'), formatPercent(chance, language)];
      return { ru: `урон ${size}, меткость\u00a0${odds}`, en: `${size} damage, ${odds}\u00a0to\u00a0hit` };
    }
    case 'defend':
      if (hero.blocks !== undefined) return { ru: `прочность ${hero.blocks}`, en: `blocks left: ${hero.blocks}` };
      return { ru: `+${figure(setup.hero.shield)} к защите`, en: `+${figure(setup.hero.shield)} defence` };
    case 'potion': {
      const heal = figure(setup.hero.heal);
      return {
        ru: `+${heal} здоровья, в\u00a0запасе\u00a0${hero.potions}`,
        en: `+${heal} hp, ${hero.potions}\u00a0left`,
      };
    }
    case 'pass':
      return { ru: 'просто ждать', en: 'just wait' };
  }
}

function Hint({ move, advice }: { move: DuelMove; advice: Advice | undefined }): VNode {
  const { language, say } = useLanguage();
  if (!advice) return <span class="hint">{say({ ru: 'считаю…', en: 'working…' })}</span>;
  const chance = advice.chances.find((entry) => entry.move === move);
  const isBest = move === advice.best;
  if (!chance) return <span class="hint">—</span>;
  return (
    <span class={isBest ? 'hint best' : 'hint'}>
      {say(isBest ? { ru: 'лучший: ', en: 'best: ' } : { ru: 'победа: ', en: 'win: ' })}
      {advice.exact ? formatChance(chance.win, language, 1) : formatRoughChance(chance.win, language)}
    </span>
  );
}

export function Moves({ setup, state, isOver, hints, onMove }: MovesProps): VNode {
  const { language, say } = useLanguage();
  const moves = movesOf(setup);
  const legal = isOver ? [] : legalMoves(setup, state.hero);
  // A move that cannot be made still goes to the game, which says why.
  const make = (move: DuelMove): void => {
    if (!isOver) onMove(move);
  };
  useKeys(Object.fromEntries(moves.map((move, index) => [index + 1, () => make(move)])));
  return (
    <fieldset class="moves">
      <legend class="visually-hidden">{say({ ru: 'Ваш ход', en: 'Your move' })}</legend>
      {moves.map((move, index) => (
        <button
          key={move}
          type="button"
          class={`button move move-${move}`}
          aria-disabled={!legal.includes(move)}
          aria-keyshortcuts={String(index + 1)}
          onClick={() => make(move)}
        >
          <Icon name={ICONS[move]} />
          <span class="move-name">{DUEL_COMMANDS[move][language][0]}</span>
          <small>{say(effectOf(move, setup, state, language))}</small>
          {hints?.isOn && !isOver && <Hint move={move} advice={hints.advice} />}
          <kbd>{index + 1}</kbd>
        </button>
      ))}
    </fieldset>
  );
}
