/**
 * A measurement gets a fixed amount of work, not of time, so that a seed gives the same result on any machine.
 * The unit is one blow in the arena.
 */
export const WORK = {
  /** Standing the fighters up, and counting the result. */
  battle: 3,
  dealtFighter: 10,
  /** How many times slower a battle is with a class that has rules of its own. */
  onObjects: 100,
};
