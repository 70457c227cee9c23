import { useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';
import { LIFEBOAT_QUESTIONS } from '../../games/lifeboat/commands.ts';
import { commandRefusal, seatRefusal } from '../../games/lifeboat/refusals.ts';
import type { LifeboatMove, LifeboatTypes } from '../../games/lifeboat/types.ts';
import type { ScreenProps, Sight } from '../kit/screen.ts';

export type LifeboatProps = ScreenProps<LifeboatTypes, 'onMove' | 'onRefusal' | 'onAgain'>;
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

export function useOrders({ sight, onMove, onRefusal }: LifeboatProps, askForNewcomer: () => void): Orders {
  const { state, beat, serial } = sight;
  const [choice, setChoice] = useState<{ command: SeatCommand; serial: number }>();
  const chosen = choice?.serial === serial ? choice.command : 'row';
  const spent = commandRefusal(state, chosen);
  const command = spent ? undefined : chosen;
  const [challenge, setChallenge] = useState<{ seat: number; beat: number }>();
  // An undo or a new game calls a half-ordered fight off.
  const attacker = challenge?.beat === beat ? challenge.seat : undefined;
  const isOver = sight.status.kind === 'over';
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
      const refusal = commandRefusal(state, wanted);
      if (refusal) onRefusal(refusal);
      else if (wanted === 'add') askForNewcomer();
      else setChoice({ command: wanted, serial });
    },
    pick(seat) {
      if (isOver) return;
      const refusal = spent ?? seatRefusal(state, seat);
      if (refusal) onRefusal(refusal);
      else if (chosen !== 'fight') onMove({ type: chosen, seat });
      else if (attacker === undefined) setChallenge({ seat, beat });
      else if (attacker === seat) cancel();
      else onMove({ type: 'fight', attacker, target: seat });
    },
  };
}

const MOST_SEATS = 12;

/** The stretch of the boat that the page shows. A boat may have 10,000 seats. */
export interface Benches {
  readonly seats: readonly number[];
  readonly towardsBow: (() => void) | undefined;
  readonly towardsStern: (() => void) | undefined;
}

/** Follows a newcomer to the stern; otherwise stays where the player put it. */
export function useBenches({ state, events }: Sight<LifeboatTypes>): Benches {
  const [chosen, setChosen] = useState({ page: 0, length: 0 });
  const { length } = state.seats;
  const lastPage = Math.ceil(length / MOST_SEATS) - 1;
  const joined = events.some(({ type }) => type === 'join') && chosen.length !== length;
  const page = joined ? lastPage : Math.min(chosen.page, lastPage);
  const turnTo = (wanted: number): void => setChosen({ page: wanted, length });
  if (joined) turnTo(page);
  const skipped = page * MOST_SEATS;
  return {
    seats: range(Math.min(MOST_SEATS, length - skipped)).map((index) => skipped + index + 1),
    towardsBow: page > 0 ? () => turnTo(page - 1) : undefined,
    towardsStern: page < lastPage ? () => turnTo(page + 1) : undefined,
  };
}
