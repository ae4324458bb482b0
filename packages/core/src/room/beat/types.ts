import type { RoomScore } from '../types.ts';
import type { AwardKind, BeatAction, BeatMark, BeatStep, WrongGuesses } from './view-types.ts';

/** The host's settings on one board, and the round in hand. */
export interface RoomShared {
  readonly auto: boolean;
  readonly wrongGuesses: WrongGuesses;
  /** How many teams there are, or 0. */
  readonly teams: number;
  readonly beat: Beat | null;
}

/** Where a round on one board has got to. Its step began at the room's `startedAt`. */
export interface Beat {
  readonly number: number;
  readonly step: BeatStep;
  readonly ms: number;
  readonly overtime: boolean;
  /** The game's own. */
  readonly board: object;
  readonly guesses: readonly BeatWrongGuess[];
}

/** A wrong guess that the board may show. */
export interface BeatWrongGuess {
  readonly player: number;
  readonly beat: number;
  readonly text: string;
  /** It is so close that it would give the answer away, and so waits for the reveal. */
  readonly isHeld: boolean;
}

/** One player's part in a round on one board. */
export interface BeatPlay {
  /** The game's own. */
  readonly state: object;
  readonly score: RoomScore;
  readonly mark: BeatMark | null;
  /** The beat that was under way when they came, or 0 if they were there from the start. */
  readonly cameIn: number;
  readonly hasAnswered: boolean;
  /** The rest are of the present beat. */
  readonly may: readonly BeatAction['type'][];
  readonly answer: BeatAction | null;
  readonly isTyping: boolean;
}

/** How a round on one board went for a player, for teams and awards. */
export interface BeatRecord {
  readonly round: number;
  readonly points: number;
  /** Their place in the standings after it. */
  readonly place: number;
  /** Whether they were there from its start. */
  readonly isWhole: boolean;
  readonly feats: Readonly<Partial<Record<AwardKind, number>>>;
}

/** What a seat has on one board. */
export interface BeatSeat {
  readonly team: number | null;
  readonly hand: boolean;
  readonly steers: boolean;
  /** How many beats running they have let run out. */
  readonly missed: number;
  readonly placeBefore: number | null;
  readonly beatPlay: BeatPlay | null;
  readonly records: readonly BeatRecord[];
}
