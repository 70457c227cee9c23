import { fold } from '../../../engine/language.ts';
import { itemAt } from '../../../engine/lists.ts';
import { nameIn, spellings } from '../../../engine/names.ts';
import type { SagaMove, SagaState } from '../../../games/saga/types.ts';
import { effectOf } from '../../../games/saga/words.ts';
import { formatChance } from '../../../lab/chances.ts';
import type { SagaHint } from '../../../play/saga-coach.ts';
import { bar, table, wrap } from '../../layout.ts';
import type { Dialog } from '../../play/dialog.ts';
import type { Screen } from '../../screen.ts';

export function drawOffer(screen: Screen, { offer = [] }: SagaState): string[] {
  const { language, colours } = screen;
  return offer.flatMap((boon, index) =>
    wrap(`${nameIn(boon.name, language)}: ${effectOf(boon, language)}`, screen.width - 4).map(
      (line, row) => `  ${row === 0 ? colours.cyan(index + 1) : ' '} ${line}`,
    ),
  );
}

/** By its number, or by the start of any word in its name. */
export function askTreasure(dialog: Dialog, state: SagaState): Promise<SagaMove> {
  const { screen } = dialog;
  const { offer = [] } = state;
  return dialog.ask<SagaMove>({
    prompt: { ru: 'Какое сокровище берёте?', en: 'Which treasure do you take?' },
    choices: drawOffer(screen, state).join('\n'),
    read(answer) {
      const words = (text: string): string => ` ${text.replaceAll('-', ' ')}`;
      const fitting = offer.flatMap(({ name }, index) =>
        answer === String(index + 1) || spellings(name).some((text) => words(text).includes(words(fold(answer))))
          ? [index]
          : [],
      );
      if (fitting.length === 1) return { value: { type: 'treasure', treasure: itemAt(fitting, 0) } };
      return {
        fault: screen.say({
          ru: `Введите номер от 1 до ${offer.length} или название. А также: подсказка, назад, выход.`,
          en: `Type a number from 1 to ${offer.length}, or a name. Also: hint, undo, quit.`,
        }),
      };
    },
  });
}

export function printTreasureHint(screen: Screen, { exact, best, moves }: SagaHint, { offer = [] }: SagaState): void {
  const { green, dim, cyan } = screen.colours;
  const rows = moves.map(({ move, win }, index) => [
    cyan(index + 1),
    nameIn(itemAt(offer, index).name, screen.language),
    formatChance(win, screen.language, exact ? 2 : 0),
    (move === best ? green : dim)(bar(win, Math.floor(screen.width / 6))),
    move === best ? green(screen.say({ ru: '◄ совет', en: '◄ advised' })) : '',
  ]);
  const [, ...lines] = table([{}, { shrinks: true }, { align: 'right' }, {}, {}], rows, screen.width - 2);
  screen.paragraph('plain', {
    ru: `${exact ? 'Точный' : 'Примерный'} шанс одолеть это чудище с каждым сокровищем, если играть без ошибок:`,
    en: `The ${exact ? 'exact' : 'estimated'} chance to beat this monster with each treasure, under best play:`,
  });
  screen.print(...lines.map((line) => `  ${line}`), '');
}
