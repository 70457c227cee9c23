import { useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { LIFEBOAT_QUESTIONS } from '../../games/lifeboat/commands.ts';
import { commandRefusal, seatRefusal } from '../../games/lifeboat/refusals.ts';
import type { LifeboatMove, LifeboatTypes } from '../../games/lifeboat/types.ts';
import type { Table } from '../kit/table.ts';

export type Command = LifeboatMove['type'];
type SeatCommand = Exclude<Command, 'add'>;

/** A move being put together: a command, which stays chosen, and then a seat or two. */
export interface Orders {
  readonly command: SeatCommand;
  readonly attacker: number | undefined;
  readonly question: Localized;
  choose(command: Command): void;
  pick(seat: number): void;
  cancel(): void;
}

export function useOrders(table: Table<LifeboatTypes>, askForNewcomer: () => void): Orders {
  const [command, setCommand] = useState<SeatCommand>('row');
  const [challenge, setChallenge] = useState<{ seat: number; beat: number }>();
  // An undo or a new game calls a half-ordered fight off.
  const attacker = challenge?.beat === table.beat ? challenge.seat : undefined;
  const isOver = table.session.outcome !== 'unfinished';
  const cancel = (): void => setChallenge(undefined);
  const fightQuestion = attacker === undefined ? 'attacker' : 'target';

  return {
    command,
    attacker,
    question: LIFEBOAT_QUESTIONS[command === 'fight' ? fightQuestion : command],
    cancel,
    choose(wanted) {
      if (isOver) return;
      cancel();
      const refusal = commandRefusal(table.session.view(), wanted);
      if (refusal) table.refuse(refusal);
      else if (wanted === 'add') askForNewcomer();
      else setCommand(wanted);
    },
    pick(seat) {
      if (isOver) return;
      const refusal = seatRefusal(table.session.view(), seat);
      if (refusal) table.refuse(refusal);
      else if (command !== 'fight') table.play({ type: command, seat });
      else if (attacker === undefined) setChallenge({ seat, beat: table.beat });
      else if (attacker === seat) cancel();
      else table.play({ type: 'fight', attacker, target: seat });
    },
  };
}
