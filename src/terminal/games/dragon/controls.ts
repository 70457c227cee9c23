import { formatNumber, formatPercent } from '../../../engine/format.ts';
import type { Localized } from '../../../engine/language.ts';
import { commandOf } from '../../../engine/vocabulary.ts';
import { duelRefusal, fromUnits, heroStrikes, movesOf } from '../../../games/dragon/rules.ts';
import type { DuelMove, DuelSetup, DuelState } from '../../../games/dragon/types.ts';
import { DUEL_COMMANDS } from '../../../games/dragon/words.ts';
import { type Dialog, type Reading, unknownCommand } from '../../play/dialog.ts';
import { printCommands } from '../../play/stage.ts';
import type { Screen } from '../../screen.ts';

export function moveName(screen: Screen, move: DuelMove): string {
  return DUEL_COMMANDS[move][screen.language][0];
}

function effectOf(screen: Screen, setup: DuelSetup, move: DuelMove): Localized {
  const figure = (value: number): string => formatNumber(value, screen.language);
  const { hero } = setup;
  switch (move) {
    case 'attack':
    case 'heavy': {
      const hit = heroStrikes(setup, move).find(({ hits }) => hits) ?? { chance: 0, damage: 0 };
      const [damage, chance] = [figure(fromUnits(hit.damage)), formatPercent(hit.chance, screen.language)];
      return { ru: `${damage} урона, шанс попасть ${chance}`, en: `${damage} damage, hits ${chance} of the time` };
    }
    case 'defend': {
      const wear =
        setup.rules === 'tactics' ? { ru: '; щит изнашивается', en: '; wears the shield' } : { ru: '', en: '' };
      const fire = setup.dragon.moves
        ? { ru: 'огонь и чары', en: 'fire and magic' }
        : { ru: 'огненный шар', en: 'a fireball' };
      return {
        ru: `+${figure(hero.shield)} к защите на раунд, гасит ${fire.ru}${wear.ru}`,
        en: `+${figure(hero.shield)} defence for a round, stops ${fire.en}${wear.en}`,
      };
    }
    case 'potion':
      return { ru: `+${figure(hero.heal)} здоровья`, en: `+${figure(hero.heal)} hp` };
    case 'pass':
      return { ru: 'ничего не делать', en: 'do nothing' };
  }
}

export function printDuelHelp(screen: Screen, setup: DuelSetup): void {
  printCommands(
    screen,
    movesOf(setup).map((move, index) => [
      `${index + 1} ${moveName(screen, move)}`,
      screen.say(effectOf(screen, setup, move)),
    ]),
  );
  screen.paragraph('miss', {
    ru: 'Вводите слово или номер. А также: подсказка, помощь, назад (вернуть ход), выход.',
    en: 'Type a word or its number. At any prompt: hint, help, undo, quit.',
  });
}

function choices(screen: Screen, setup: DuelSetup, { hero }: DuelState): string {
  const { cyan, dim } = screen.colours;
  return movesOf(setup)
    .map((move, index) => {
      const left = move === 'potion' ? hero.potions : move === 'defend' ? hero.blocks : undefined;
      const label = `${moveName(screen, move)}${left === undefined ? '' : ` (×${left})`}`;
      return duelRefusal(setup, hero, move) ? dim(`${index + 1} ${label}`) : `${cyan(index + 1)} ${label}`;
    })
    .join('   ');
}

function readMove(screen: Screen, setup: DuelSetup, answer: string): Reading<DuelMove> {
  const moves = movesOf(setup);
  const isNumber = /^\d+$/.test(answer);
  const value = isNumber ? moves[Number(answer) - 1] : commandOf(DUEL_COMMANDS, answer);
  if (value) return { value };
  if (!isNumber) return { fault: unknownCommand(screen, answer, DUEL_COMMANDS) };
  return {
    fault: screen.say({
      ru: `Хода с таким номером нет: выберите от 1 до ${moves.length}.`,
      en: `No move has that number: choose from 1 to ${moves.length}.`,
    }),
  };
}

export function askDuelMove(dialog: Dialog, setup: DuelSetup, state: DuelState): Promise<DuelMove> {
  return dialog.ask({
    prompt: { ru: 'Ваш ход:', en: 'Your move:' },
    choices: choices(dialog.screen, setup, state),
    read: (answer) => readMove(dialog.screen, setup, answer),
  });
}
