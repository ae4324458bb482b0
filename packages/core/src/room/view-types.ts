import type { Status } from '../game.ts';
import type { RoomAward, SharedView } from './beat/view-types.ts';
import type { RoomDueResult, RoomPace, RoomPhase, RoomScore } from './types.ts';

/** A player as others see them. */
export interface RoomPlayerView {
  readonly id: number;
  readonly name: string;
  /** The total of the rounds that have been revealed. */
  readonly points: number;
  readonly place: number | null;
  /** How far they are through the round; at their own pace, through all the rounds. From 0 to 1. */
  readonly progress: number;
  readonly finished: boolean;
  /** They have gone, and their points and place stand. */
  readonly left: boolean;
  /** Their part in the round, once it is revealed. */
  readonly result: (RoomScore & { readonly place: number; readonly helped: boolean }) | null;
  /** The rest come only on one board. */
  readonly team?: number | null;
  /** Whether they have the helping hand, and whether they may steer the room. */
  readonly hand?: boolean;
  readonly steers?: boolean;
  /** Their place before the latest reveal. */
  readonly placeBefore?: number | null;
  /** `null` before the podium. */
  readonly award?: RoomAward | null;
}

/** A player's own round. */
export interface RoomPlayView {
  /** The game's view. It is `null` while an ending that shows the answer waits for the reveal. */
  readonly view: { readonly status: Status } | null;
  /** The number of moves made. */
  readonly moves: number;
  readonly score: RoomScore;
  readonly helped: boolean;
  /** What a hint halves: the round's points, the word's, or nothing more. `null` if none is on offer. */
  readonly hintCost: 'round' | 'word' | 'paid' | null;
  /** The hint that was asked for: a meaning, letters or the coach's move. Else `null`. */
  readonly hint: unknown;
}

/** What everyone is shown after a round. */
export interface RoomReveal {
  /** `null` in a game with no answer. */
  readonly answer: string | null;
  readonly meaning: string | null;
  /** In a game with no answer, the final view of the round's winner. */
  readonly best: { readonly status: Status } | null;
}

/** All that one person may see of a room. */
export interface RoomView {
  /** The format of the room's log. In format 1, nobody can be restored or unseated. */
  readonly format: number;
  readonly version: number;
  readonly openedAt: number;
  readonly title: string | null;
  readonly pace: RoomPace;
  /** At their own pace, it is `'ended'` for a player who has been through every round. */
  readonly phase: RoomPhase;
  readonly locked: boolean;
  readonly paused: boolean;
  readonly hints: boolean;
  readonly ownSums: boolean;
  readonly limitMs: number | null;
  /** By the server's clock; `null` when none is running. */
  readonly deadline: number | null;
  /** The viewer's round, for commands to name. */
  readonly round: number;
  /** That round's number, from 1, and how many there are, since the last "Play again". */
  readonly number: number;
  readonly total: number;
  /** From 1. Each "Play again" begins another. */
  readonly match: number;
  /** How many words, proverbs or rounds this match has of each game, by its id. */
  readonly totals: Readonly<Record<string, number>>;
  /** The id of that round's game. */
  readonly game: string;
  readonly isHost: boolean;
  readonly removed: boolean;
  /** Those present. */
  readonly playerCount: number;
  /** Those with a place in the standings, whether or not they have left. */
  readonly rankedCount: number;
  readonly finishedCount: number;
  /** Everyone, for the host. A player who is waiting sees a small room whole, else its leaders. */
  readonly players: readonly RoomPlayerView[];
  /** For the host: all who left with work to their name, or were removed. */
  readonly gone: readonly {
    readonly id: number;
    readonly name: string;
    readonly removed: boolean;
  }[];
  /** For the host: whether the results hold answers that players have yet to give. */
  readonly reportSpoils: boolean;
  /** The viewer's round whose result waits for the reveal, even if they left. On one board it may be unfinished. */
  readonly dueResult: RoomDueResult | null;
  /** The viewer, if they have a seat. */
  readonly you: (RoomPlayerView & { readonly play: RoomPlayView | null }) | null;
  readonly reveal: RoomReveal | null;
  /** Present on one board. */
  readonly shared?: SharedView;
}
