import { characters, hasControlCharacter, tidy } from '../letters.ts';
import { REGION_FLAGS, tidyName } from '../names.ts';

/** What one room can hold. */
export const roomLimits = {
  players: 100,
  /** Players, and those who have left with work to their name. */
  seats: 300,
  teams: 6,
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

/** The rounds of each game that make a party of about fifteen minutes on one board. */
export const partyRounds: Readonly<Record<string, number>> = {
  proverb: 3,
  word: 3,
  'shut-the-box': 2,
  simon: 1,
};

/** Why a name cannot be used. */
export type NameProblem = 'name-empty' | 'name-too-long' | 'name-not-text';

/** One character can carry any number of marks, so the raw length has a bound of its own. */
const MAX_CODE_UNITS = 200;

/** The checks of every format of the log. Format 1 has no others. */
export function basicNameProblem(text: string): NameProblem | null {
  if (text.length > MAX_CODE_UNITS) return 'name-too-long';
  const name = tidy(text);
  if (!/[^\p{Default_Ignorable_Code_Point}\p{M} ]/u.test(name)) return 'name-empty';
  if (characters(name).length > roomLimits.name) return 'name-too-long';
  return hasControlCharacter(name) ? 'name-not-text' : null;
}

/** Ligatures of whole phrases, long dashes, and signs of Tamil, Myanmar, Javanese and cuneiform. */
const WIDE = /[\ufdfa-\ufdfd\u2e3a\u2e3b\u0bf5\u0bf8\u102a\ua9c1-\ua9c5\p{sc=Xsux}]/u;
const WIDE_WIDTH = 12;
/** The most in any real emoji, a family. A longer chain is drawn one by one. */
const MAX_JOINED = 4;

/** About how many letters' room a character takes. */
function widthOf(char: string): number {
  const joined = char.match(/\p{ExtPict}|\p{EMod}/gu)?.length ?? 0;
  if (joined > MAX_JOINED + 1) return joined;
  return WIDE.test(char) ? WIDE_WIDTH : 1;
}

/** `null` if the text can be a player's name, else the reason why not. */
export function nameProblem(text: string): NameProblem | null {
  if (text.length > MAX_CODE_UNITS) return 'name-too-long';
  const name = tidyName(text).replace(REGION_FLAGS, '\u{1f3f4}');
  const problem = basicNameProblem(name);
  if (problem) return problem;
  // A pile of marks would be drawn over the names above and below.
  if (/(?:\p{M}[\u200c\u200d]*){5}/u.test(name)) return 'name-not-text';
  const width = characters(name).reduce((sum, char) => sum + widthOf(char), 0);
  return width > roomLimits.name ? 'name-too-long' : null;
}
