/** What one room can hold. */
export const roomLimits = {
  players: 100,
  /** Rounds in a plan. */
  rounds: 200,
  /** Rounds over every "Play again". */
  roundsInAll: 2000,
  /** Characters in a player's name. */
  name: 24,
  /** Moves of one player in one round. Simon's 60th level takes about 1,950. */
  moves: 2000,
  /** Events in a room's log, which bounds the time to replay it. */
  events: 250_000,
} as const;
