import { LIMITS } from '../../../engine/limits.ts';
import { excerpt, nameIn } from '../../../engine/names.ts';
import { commandOf } from '../../../engine/vocabulary.ts';
import { LIFEBOAT_COMMANDS, LIFEBOAT_QUESTIONS } from '../../../games/lifeboat/commands.ts';
import { explainLifeboat } from '../../../games/lifeboat/narrator.ts';
import {
  commandRefusal,
  looksLikeNumber,
  nameRefusal,
  seatOf,
  seatRefusal,
  strengthRefusal,
  targetRefusal,
} from '../../../games/lifeboat/refusals.ts';
import type { LifeboatMove, LifeboatRefusal, LifeboatState } from '../../../games/lifeboat/types.ts';
import { nominativeOf } from '../../../games/lifeboat/words.ts';
import { type Dialog, type Reading, suggestion, unknownCommand } from '../../play/dialog.ts';

type Command = LifeboatMove['type'];

/** A command that carried a bad answer is itself the bad answer, so the next question is the command again. */
class BadCommand extends Error {}

/** The questions of one move. */
class MoveQuestions {
  private readonly dialog: Dialog;
  private readonly state: LifeboatState;

  constructor(dialog: Dialog, state: LifeboatState) {
    this.dialog = dialog;
    this.state = state;
  }

  async ask(): Promise<LifeboatMove> {
    const [type, carried] = await this.answer('command', '', (text) => this.readCommand(text));
    if (type === 'add') {
      const strength = looksLikeNumber(carried.at(-1) ?? '') && carried.length > 1 ? carried.pop() : '';
      return {
        type,
        name: await this.answer('name', carried.join(' '), (text) => this.judge(text, nameRefusal(this.state, text))),
        strength: await this.answer('strength', strength, (text) => this.readStrength(text)),
      };
    }
    if (type !== 'fight')
      return { type, seat: await this.answer(type, carried.join(' '), (text) => this.readSeat(text)) };
    const [first, second] = this.splitPair(carried);
    const attacker = await this.answer('attacker', first, (text) => this.readSeat(text));
    return { type, attacker, target: await this.answer('target', second, (text) => this.readSeat(text, attacker)) };
  }

  private async answer<Value>(
    question: keyof typeof LIFEBOAT_QUESTIONS,
    carried: string | undefined,
    read: (text: string) => Reading<Value>,
  ): Promise<Value> {
    if (!carried) return this.dialog.ask({ prompt: LIFEBOAT_QUESTIONS[question], read });
    const reading = read(carried);
    if ('fault' in reading) throw new BadCommand(reading.fault);
    return reading.value;
  }

  private judge<Value>(value: Value, refusal: LifeboatRefusal | undefined): Reading<Value> {
    return refusal ? { fault: explainLifeboat(refusal, this.dialog.screen.language) } : { value };
  }

  private readCommand(text: string): Reading<[Command, string[]]> {
    const [word = '', ...carried] = text.split(' ');
    const command = commandOf(LIFEBOAT_COMMANDS, word);
    if (!command) return { fault: unknownCommand(this.dialog.screen, word, LIFEBOAT_COMMANDS) };
    return this.judge([command, carried], commandRefusal(this.state, command));
  }

  private readStrength(text: string): Reading<number> {
    const strength = /^\+?\d+$/.test(text) ? Number(text) : Number.NaN;
    return this.judge(strength, strengthRefusal(strength));
  }

  private find(text: string): number | undefined {
    if (looksLikeNumber(text)) return Number(text);
    return seatOf(this.state, text) ?? seatOf(this.state, nominativeOf(text));
  }

  private readSeat(text: string, attacker?: number): Reading<number> {
    const { state } = this;
    const seat = this.find(text);
    if (seat !== undefined) {
      return this.judge(seat, attacker === undefined ? seatRefusal(state, seat) : targetRefusal(state, attacker, seat));
    }
    const { screen } = this.dialog;
    const names = state.seats.flatMap((castaway) => (castaway ? [nameIn(castaway.name, screen.language)] : []));
    const fault = screen.say({
      ru: `В лодке нет никого по имени «${excerpt(text)}».`,
      en: `Nobody aboard is called "${excerpt(text)}".`,
    });
    const advice = screen.say({ ru: ' Введите номер места или имя.', en: ' Give a seat number or a name.' });
    return { fault: fault + (suggestion(screen, text, names) || advice) };
  }

  /** Names may have spaces in them, so the words are cut where both halves name somebody. */
  private splitPair(words: readonly string[]): [string, string] {
    const cuts = words
      .slice(0, LIMITS.nameLength)
      .map((_, index): [string, string] => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
    const known = cuts.filter(([first]) => this.find(first) !== undefined);
    return (
      known.findLast(([, second]) => !second || this.find(second) !== undefined) ?? known[0] ?? cuts[0] ?? ['', '']
    );
  }
}

export async function askLifeboatMove(dialog: Dialog, state: LifeboatState): Promise<LifeboatMove> {
  while (true) {
    try {
      return await new MoveQuestions(dialog, state).ask();
    } catch (error) {
      if (!(error instanceof BadCommand)) throw error;
      dialog.refuse(error.message);
    }
  }
}
