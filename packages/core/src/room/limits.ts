import { characters, hasControlCharacter, tidy } from '../letters.ts';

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

/** Why a name cannot be used. */
export type NameProblem = 'name-empty' | 'name-too-long' | 'name-not-text';

/** One character can carry any number of marks, so the raw length has a bound of its own. */
const MAX_CODE_UNITS = 200;

/** `null` if the text can be a player's name, else the reason why not. */
export function nameProblem(text: string): NameProblem | null {
  if (text.length > MAX_CODE_UNITS) return 'name-too-long';
  const name = tidy(text);
  if (!/[^\p{Default_Ignorable_Code_Point}\p{M} ]/u.test(name)) return 'name-empty';
  if (characters(name).length > roomLimits.name) return 'name-too-long';
  return hasControlCharacter(name) ? 'name-not-text' : null;
}

/** Whether two names would be taken for each other on the host's screen. */
export function isSameName(one: string, other: string): boolean {
  const plain = (name: string): string =>
    tidy(name.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).toLowerCase();
  return plain(one) === plain(other);
}
