import type { ComponentChildren, VNode } from 'preact';
import { nameIn } from '../../engine/names.ts';
import { LIFEBOAT_COMMANDS } from '../../games/lifeboat/commands.ts';
import { commandRefusal } from '../../games/lifeboat/refusals.ts';
import type { LifeboatState } from '../../games/lifeboat/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Icon, type IconName } from '../../views/parts.tsx';
import { Button } from '../kit/controls.tsx';
import { useKeys } from '../kit/screen.ts';
import type { Benches, Command, Orders } from './orders.ts';

interface ControlsProps {
  readonly state: LifeboatState;
  readonly orders: Orders;
  readonly isOver: boolean;
}

const COMMANDS: readonly { command: Command; letter: string; icon: IconName }[] = [
  { command: 'row', letter: 'Q', icon: 'game-icons:paddles' },
  { command: 'fight', letter: 'W', icon: 'game-icons:punch' },
  { command: 'heal', letter: 'E', icon: 'game-icons:bread' },
  { command: 'add', letter: 'R', icon: 'game-icons:life-buoy' },
];

export function Commands({ state, orders, isOver }: ControlsProps): VNode {
  const { language, say } = useLanguage();
  useKeys(Object.fromEntries(COMMANDS.map(({ command, letter }) => [`Key${letter}`, () => orders.choose(command)])));
  return (
    <fieldset class="commands">
      <legend class="visually-hidden">{say({ ru: 'Команда', en: 'Command' })}</legend>
      {COMMANDS.filter(({ command }) => command !== 'add' || !state.voyage).map(({ command, letter, icon }) => (
        <button
          key={command}
          type="button"
          class="button"
          aria-pressed={command === 'add' ? undefined : command === orders.command}
          aria-disabled={isOver || commandRefusal(state, command) !== undefined}
          aria-keyshortcuts={letter}
          onClick={() => orders.choose(command)}
        >
          <Icon name={icon} />
          <span>{LIFEBOAT_COMMANDS[command][language][0]}</span>
          <kbd>{letter}</kbd>
        </button>
      ))}
    </fieldset>
  );
}

interface SeatProps extends ControlsProps {
  readonly note: ((seat: number) => ComponentChildren) | undefined;
}

function Seat({ seat, state, orders, isOver, note }: SeatProps & { seat: number }): VNode {
  const { language, say } = useLanguage();
  const castaway = state.seats[seat - 1];
  const isThreatened = state.voyage?.wave === seat;
  return (
    <button
      type="button"
      class={isThreatened ? 'button seat threatened' : 'button seat'}
      aria-disabled={isOver || !castaway}
      aria-pressed={orders.command === 'fight' ? orders.attacker === seat : undefined}
      onClick={() => orders.pick(seat)}
    >
      <span class="seat-number">{seat}</span>{' '}
      <span class="name">{castaway ? nameIn(castaway.name, language) : say({ ru: 'пусто', en: 'empty' })}</span>{' '}
      {castaway && (
        <small class={castaway.strength === 1 ? 'spent' : undefined}>
          {say({ ru: 'сила', en: 'strength' })} <strong>{castaway.strength}</strong>
        </small>
      )}
      {note?.(seat)}
      {isThreatened && (
        <span class="seat-wave">
          <Icon name="game-icons:big-wave" />
          <span class="visually-hidden">{say({ ru: ', идёт волна', en: ', a wave is coming' })}</span>
        </span>
      )}
    </button>
  );
}

export function Seats({ benches, ...controls }: SeatProps & { benches: Benches }): VNode {
  const { say } = useLanguage();
  const { orders, isOver } = controls;
  const { seats, towardsBow, towardsStern } = benches;
  useKeys({
    ...Object.fromEntries(seats.map((seat) => [seat, () => orders.pick(seat)])),
    Escape: orders.cancel,
  });
  return (
    <fieldset class="seats">
      <legend aria-live="polite">
        {say(isOver ? { ru: 'Игра окончена', en: 'The game is over' } : orders.question)}
      </legend>
      {seats.map((seat, place) => (
        // Keyed by place, so that the focus stays in the row when it turns to other seats.
        <Seat key={place} seat={seat} {...controls} />
      ))}
      {(towardsBow || towardsStern) && (
        <div class="row seat-pages">
          <Button kind="quiet" off={!towardsBow} onClick={() => towardsBow?.()}>
            {say({ ru: 'Ближе к носу', en: 'Towards the bow' })}
          </Button>
          <Button kind="quiet" off={!towardsStern} onClick={() => towardsStern?.()}>
            {say({ ru: 'Ближе к корме', en: 'Towards the stern' })}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
