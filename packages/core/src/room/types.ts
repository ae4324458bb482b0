import type { Status } from '../game.ts';
import type { Save } from '../save.ts';
import type { BeatSeat, RoomShared } from './beat/types.ts';
import type { WrongGuesses } from './beat/view-types.ts';
import type { RoomGame } from './games.ts';

/** Everyone plays on one board; or each on their own, a round at a time; or each at their own pace. */
export type RoomPace = 'shared' | 'together' | 'own';

/** What a room is doing. At the players' own pace there is no `'reveal'`. */
export type RoomPhase = 'lobby' | 'playing' | 'reveal' | 'ended';

/** A word or a proverb that may be dealt. */
export interface RoomEntry {
  readonly text: string;
  /** Shown throughout the round. */
  readonly clue?: string;
  /** Shown in place of a clue. Unlike a clue, it leaves other words of the list able to win. */
  readonly theme?: string;
  /** Shown at the reveal, and as a proverb's hint. */
  readonly meaning?: string;
}

/** Some rounds of one game. */
export interface RoomPart {
  /** The game's `id`. */
  readonly game: string;
  /** How many rounds; for spelling, how many words. */
  readonly rounds: number;
  /** The game's own options, apart from its list and clue. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** What a game of words draws from. */
  readonly entries?: readonly RoomEntry[];
  /** Takes the entries as listed, rather than by chance. */
  readonly inOrder?: boolean;
}

/** What the host asks for. The parts take turns, a round each, until all are dealt. */
export interface RoomPlan {
  readonly pace: RoomPace;
  /** The name of the list being played, if any. */
  readonly title: string | null;
  /** The time for each round together, or `null` for none. On one board, for each beat, or `null` for the game's own. */
  readonly limitMs: number | null;
  /** Whether players may ask for hints. A hint halves the round's points. */
  readonly hints: boolean;
  /** Whether Shut the Box leaves the adding up to its players. */
  readonly ownSums?: boolean;
  /** On one board, whether outcomes and reveals pass by themselves. The default is `true`. */
  readonly auto?: boolean;
  /** On one board. The default is `'named'`. */
  readonly wrongGuesses?: WrongGuesses;
  /** Whether the server keeps the room as long as it keeps a class, for results that must wait for their host. */
  readonly lasting?: boolean;
  readonly parts: readonly RoomPart[];
}

/** A round as dealt. It holds the answer: show people the view. */
export interface RoomRound {
  readonly game: string;
  readonly deal: object;
  readonly meaning: string | null;
  /** On one board, for choosing what to turn where the votes do not. */
  readonly seed?: string;
}

/** The first entry of a room's log. */
export interface RoomOpening {
  /** The format of the log, which fixes the room's rules. The default is `ROOM_FORMAT`. */
  readonly format?: number;
  /** The host. */
  readonly actor: string;
  readonly at: number;
  readonly plan: RoomPlan;
  readonly rounds: readonly RoomRound[];
}

/** How a player's round stands. */
export interface RoomScore {
  readonly status: Status;
  /** From 0 to 100. */
  readonly points: number;
  /** The game's own result: stars, misses, score or level. */
  readonly figure: number;
  /** How far along the round is, from 0 to 1. */
  readonly progress: number;
}

/** One player's round. */
export interface RoomPlay {
  readonly round: number;
  readonly state: object;
  readonly actions: readonly { readonly type: string }[];
  /** The number of moves made when a hint was last asked for, or `null` if none was. */
  readonly hintedAt: number | null;
  /** The time taken, once finished. */
  readonly ms: number | null;
  /** For the result of a round on one board: the part of the deal that was played, and what it earned. */
  readonly onOneBoard?: { readonly deal: object; readonly points: number };
}

/** A person with a seat. */
export interface RoomPlayer extends BeatSeat {
  /** Never used again in this room. */
  readonly id: number;
  readonly actor: string;
  readonly name: string;
  /** The name as it is compared with others. */
  readonly key: string;
  /** The total of the rounds that have been revealed. */
  readonly points: number;
  /** The time spent on them, which breaks ties in a log of format 1. In later ones it is 0. */
  readonly ms: number;
  /** The place in the standings, and in the latest round; `null` before a first reveal. */
  readonly place: number | null;
  readonly roundPlace: number | null;
  readonly play: RoomPlay | null;
  /** The latest result of each of their rounds, in the order made. */
  readonly results: readonly RoomKeptResult[];
}

/** The seat of someone who left, was removed, or both. It keeps their work. */
export interface RoomGonePlayer extends RoomPlayer {
  readonly hasLeft: boolean;
  readonly isRemoved: boolean;
}

/** A round on one board that the game's own rules cannot replay, and so is known by its score alone. */
export interface RoomScoredPlay {
  readonly round: number;
  readonly score: RoomScore;
  readonly helped: boolean;
}

/** What a room keeps of a result. Its score and save are worked out only when someone is sent it. */
export interface RoomKeptResult extends Pick<RoomResult, 'position' | 'match' | 'at'> {
  readonly play: RoomPlay | RoomScoredPlay;
}

/** A player's round after its reveal. Its status is `'playing'` if it was cut short, or is half spelt. */
export interface RoomResult extends RoomScore {
  /** How many results the room made before this one. */
  readonly position: number;
  /** From 1. Each "Play again" begins another. */
  readonly match: number;
  readonly player: number;
  readonly round: number;
  /** The game's `id`. */
  readonly game: string;
  readonly helped: boolean;
  readonly at: number;
  /** `null` only on one board, for a round that was not played by the game's own rules. */
  readonly save: Save | null;
}

/** What a player may know of their own result before its reveal. */
export type RoomDueResult = Pick<
  RoomResult,
  'player' | 'round' | 'game' | 'status' | 'points' | 'helped'
>;

/** The whole state of a room, secrets included. */
export interface Room {
  /** The table of games that it was opened with, if not the default. It is no part of the log. */
  readonly games?: readonly RoomGame[];
  readonly format: number;
  readonly host: string;
  readonly openedAt: number;
  readonly plan: RoomPlan;
  /** "Play again" adds to these, so a round's index is never used twice. */
  readonly rounds: readonly RoomRound[];
  /** The index of the first round since the last "Play again". */
  readonly first: number;
  readonly match: number;
  /** The round being played together. */
  readonly round: number;
  readonly phase: RoomPhase;
  readonly locked: boolean;
  readonly shared: RoomShared;
  /** When the round began, or on one board its step, moved later by the length of each pause. */
  readonly startedAt: number;
  readonly pausedAt: number | null;
  readonly players: readonly RoomPlayer[];
  /** How many have ever joined. */
  readonly joined: number;
  readonly gone: readonly RoomGonePlayer[];
  /** In format 1, those who left during this round, so that joining again does not start it afresh. */
  readonly left: readonly RoomPlayer[];
  /** The actors whom the host removed. */
  readonly removed: readonly string[];
  /** How many results have been made, counting those that a later one replaced. */
  readonly resultCount: number;
  /** The number of entries in the log. */
  readonly version: number;
}
