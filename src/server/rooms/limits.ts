export const ROOM_LIMITS = {
  /** From its opening. */
  days: 7,
  /** In one database. */
  rooms: 10_000,
  /** A request that may hold a scenario. Large ones have a rate limit of their own. */
  scenarioKb: { large: 8, most: 256 },
  /** Past so much history a room takes only moves, of which a game has few. */
  historyKb: 4096,
  /** On one server. Watchers cannot use up the players' share, nor one address either share. */
  streams: {
    all: 10_000,
    fromAddress: 4000,
    watchers: 5000,
    watchersOfRoom: 300,
    watchersFromAddress: 1000,
    ofPlayer: 4,
  },
} as const;
