export const LIMITS = {
  /** Fighters, things or castaways in one game. */
  entries: 10_000,
  stat: 1_000_000,
  nameLength: 60,
  /** The record of 10,000 fighters and their armoury takes about 12 MB. */
  recordMegabytes: 64,
  /** Rounds or blows after which a fight is a draw. */
  turns: 1_000_000,
} as const;
