import { useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { LIFEBOAT_QUESTIONS } from '../../games/lifeboat/commands.ts';
import { commandRefusal, seatRefusal } from '../../games/lifeboat/refusals.ts';
import type { LifeboatMove, LifeboatTypes } from '../../games/lifeboat/types.ts';
import type { Table } from '../kit/table.ts';

export type Command = LifeboatMove['type'];
type SeatCommand = Exclude<Command, 'add'>;

const NO_COMMAND = { ru: 'Припасы кончились. Выберите команду:', en: 'The provisions are gone. Choose a command:' };

/** A move being put together: a command, which stays chosen, and then a seat or two. */
export interface Orders {
  /** None once the chosen one can no longer be given: another is never chosen for the player. */
  readonly command: SeatCommand | undefined;
  readonly attacker: number | undefined;
  readonly question: Localized;
  choose(command: Command): void;
  pick(seat: number): void;
  cancel(): void;
}

export function useOrders(table: Table<LifeboatTypes>, askForNewcomer: () => void): Orders {
  const { session } = table;
  const [choice, setChoice] = useState<{ command: SeatCommand; session: typeof session }>();
  const chosen = choice?.session === session ? choice.command : 'row';
  const spent = commandRefusal(session.view(), chosen);
  const command = spent ? undefined : chosen;
  const [challenge, setChallenge] = useState<{ seat: number; beat: number }>();
  // An undo or a new game calls a half-ordered fight off.
  const attacker = challenge?.beat === table.beat ? challenge.seat : undefined;
  const isOver = session.outcome !== 'unfinished';
  const cancel = (): void => setChallenge(undefined);
  const fightQuestion = attacker === undefined ? 'attacker' : 'target';

  return {
    command,
    attacker,
    question: command ? LIFEBOAT_QUESTIONS[command === 'fight' ? fightQuestion : command] : NO_COMMAND,
    cancel,
    choose(wanted) {
      if (isOver) return;
      cancel();
      const refusal = commandRefusal(session.view(), wanted);
      if (refusal) table.refuse(refusal);
      else if (wanted === 'add') askForNewcomer();
      else setChoice({ command: wanted, session });
    },
    pick(seat) {
      if (isOver) return;
      const refusal = spent ?? seatRefusal(session.view(), seat);
      if (refusal) table.refuse(refusal);
      else if (chosen !== 'fight') table.play({ type: chosen, seat });
      else if (attacker === undefined) setChallenge({ seat, beat: table.beat });
      else if (attacker === seat) cancel();
      else table.play({ type: 'fight', attacker, target: seat });
    },
  };
}
