import { formatPercent } from '../../../engine/format.ts';
import type { Localized } from '../../../engine/language.ts';
import { itemAt } from '../../../engine/lists.ts';
import { answersTo, excerpt, type Name, nameIn } from '../../../engine/names.ts';
import { CLASSES } from '../../../games/arena/classes.ts';
import { MOST_THINGS_WORN } from '../../../games/arena/fields.ts';
import { FIGHTER_PICKS, THING_PICKS, teamOf, wearersOf } from '../../../games/draft/rules.ts';
import type { DraftMove, DraftSetup, DraftState, SideNames } from '../../../games/draft/types.ts';
import { type Dialog, suggestion } from '../../play/dialog.ts';
import type { Screen } from '../../screen.ts';
import { abilitiesInPlay, printLegend } from '../arena/abilities.ts';
import { listFighters, listTeams, listThings, listTotals } from './board.ts';

/** The heading and the question. */
const AROUND_BOARD = 2;

export function printDraftHelp(screen: Screen, { setup }: { readonly setup: DraftSetup }): void {
  const abilities = abilitiesInPlay(setup);
  const [fighters, things] = [FIGHTER_PICKS / 2, THING_PICKS / 2];
  const dodge = formatPercent(new CLASSES.elf.make('', 1, 0, 0).dodge, screen.language);
  const elves =
    abilities.length > 0
      ? { ru: '', en: '' }
      : { ru: `; эльф вдобавок уворачивается от ${dodge} ударов`, en: `; an elf also dodges ${dodge} of blows` };
  screen.paragraph('plain', {
    ru: `Вы с компьютером по очереди («змейкой») берёте по ${fighters} бойца, затем по ${things} вещей (до ${MOST_THINGS_WORN} на бойца). Потом команды бьются сами. Числа в таблицах уже учитывают класс${elves.ru}.`,
    en: `You and the computer pick ${fighters} fighters each in snake order, then ${things} things each (up to ${MOST_THINGS_WORN} a fighter). Then the teams fight. The tables already count each class${elves.en}.`,
  });
  screen.paragraph('miss', {
    ru: 'Вводите номер или имя. В любой момент: подсказка, помощь, отмена, назад, выход.',
    en: 'Type a number or a name. At any prompt: hint, help, cancel, undo, quit.',
  });
  printLegend(screen, abilities);
}

/** Asks for one of `indexes`, by its place in the list or by its name. */
function choose(
  dialog: Dialog,
  prompt: Localized,
  indexes: readonly number[],
  pool: readonly { readonly name: Name }[],
): Promise<number> {
  const { screen } = dialog;
  const nameOf = (index: number): Name => itemAt(pool, index).name;
  return dialog.ask<number>({
    prompt,
    read(answer) {
      const numbered = /^\d+$/.test(answer) ? indexes[Number(answer) - 1] : undefined;
      const value = numbered ?? indexes.find((index) => answersTo(nameOf(index), answer));
      if (value !== undefined) return { value };
      const fault = screen.say({
        ru: `В списке нет «${excerpt(answer)}»: введите номер от 1 до ${indexes.length}.`,
        en: `"${excerpt(answer)}" is not on the list: type a number from 1 to ${indexes.length}.`,
      });
      const names = indexes.map((index) => nameIn(nameOf(index), screen.language));
      return { fault: fault + suggestion(screen, answer, names) };
    },
  });
}

function heading({ phase, turns }: DraftState): Localized {
  const ofPhase = phase === 'fighters' ? turns.slice(0, -THING_PICKS) : turns;
  const total = (phase === 'fighters' ? FIGHTER_PICKS : THING_PICKS) / 2;
  const pick = total - ofPhase.filter((side) => side === 'player').length + 1;
  const again =
    turns[1] === 'player'
      ? { ru: ', следующий выбор тоже ваш', en: ', and the next pick is yours too' }
      : { ru: '', en: '' };
  return phase === 'fighters'
    ? { ru: `Боец ${pick} из ${total}${again.ru}`, en: `Fighter ${pick} of ${total}${again.en}` }
    : { ru: `Вещь ${pick} из ${total}${again.ru}`, en: `Thing ${pick} of ${total}${again.en}` };
}

export async function askPick(dialog: Dialog, state: DraftState, names?: SideNames): Promise<DraftMove> {
  const { screen } = dialog;
  const showBoard = (pool: string[]): void => {
    if (!dialog.showsPrompts) return;
    const teams = listTeams(screen, state, names);
    const fits = teams.length === 0 || screen.fits(teams.length + pool.length + AROUND_BOARD);
    screen.rule(screen.say(heading(state)));
    screen.printAll([...(fits ? teams : listTotals(screen, state, names)), ...pool]);
  };
  if (state.phase === 'fighters') {
    const pool = teamOf(state, null);
    showBoard(listFighters(screen, state, pool));
    const fighter = await choose(dialog, { ru: 'Кого берёте?', en: 'Who do you pick?' }, pool, state.fighters);
    return { type: 'fighter', fighter };
  }
  showBoard(listThings(screen, state));
  const thing = await choose(dialog, { ru: 'Какую вещь берёте?', en: 'Which thing?' }, state.freeThings, state.things);
  const wearers = wearersOf(state);
  if (dialog.showsPrompts) screen.printAll(listFighters(screen, state, wearers));
  const wearer = await choose(dialog, { ru: 'Кому её дать?', en: 'Who wears it?' }, wearers, state.fighters);
  return { type: 'thing', thing, wearer };
}
