import type { GameTypes, Status } from '../game.ts';

/** One of the four pads. */
export type SimonPad = 'green' | 'red' | 'yellow' | 'blue';

/** Repeat the sequence; repeat it backwards; or take turns to repeat it and add a pad. */
export type SimonMode = 'classic' | 'reverse' | 'add-one';

/** How fast the sequence is shown. `'slow'` doubles every tone and gap. */
export type SimonPace = 'normal' | 'slow';

/** The options of a deal. With none, the game is the standard one. */
export interface SimonOptions {
  /** The default is `'classic'`. */
  readonly mode?: SimonMode;
  /** The level that wins. The default is `null`: there is no last round. */
  readonly goal?: null | 8 | 14 | 20 | 31;
  /** The time for each press, in whole ms up to an hour. The app keeps it and sends `timeout`. */
  readonly limitMs?: number | null;
  /** From 2 (the default) to 4 in `'add-one'`, and always 1 in the other modes. */
  readonly players?: 1 | 2 | 3 | 4;
  /** Gives three tries at each round in place of one. The default is `false`. */
  readonly forgiving?: boolean;
  /** The default is `'normal'`. */
  readonly pace?: SimonPace;
}

/** One game: its rules, and the seed that fixes every pad drawn. */
export interface SimonDeal extends Required<SimonOptions> {
  readonly seed: string;
}

/**
 * A round goes from `'showing'` through `'input'` to `'cleared'`. It is `'paused'` when it must be
 * shown again: after `pause`, or after a mistake that did not end the game.
 */
export type SimonPhase = 'ready' | 'showing' | 'input' | 'cleared' | 'paused' | 'over';

/**
 * - `next` starts a round, or shows a paused one again.
 * - `shown` says that the app has played the cues.
 * - `press` presses a pad. In `'add-one'`, the press after the sequence adds that pad.
 * - `pause` breaks off a round with no loss.
 * - `timeout` says that the time for a press has run out, which counts as a mistake.
 */
export type SimonAction =
  | { readonly type: 'next' | 'shown' | 'pause' | 'timeout' }
  | { readonly type: 'press'; readonly pad: SimonPad };

/** Why an action was refused. */
export type SimonReason =
  'round-under-way' | 'not-showing' | 'not-your-turn' | 'nothing-to-pause' | 'no-limit';

/** One light and its tone. */
export interface SimonCue {
  readonly pad: SimonPad;
  /** When it starts, in ms from the start of the round. */
  readonly at: number;
  /** How long it lasts. */
  readonly ms: number;
}

/** A wrong press, or one that came too late. */
export interface SimonMistake {
  /** Who made it, counting from 0. */
  readonly player: number;
  /** The pad pressed, or `null` if the time ran out. */
  readonly pad: SimonPad | null;
}

/** What the state and the view have in common. */
export interface SimonProgress {
  readonly phase: SimonPhase;
  /** The number of rounds completed. */
  readonly level: number;
  /** The right presses so far this round. */
  readonly pressed: readonly SimonPad[];
  /** Whose turn it is, or is next, counting from 0. */
  readonly player: number;
  /** The players who are out, in the order that they went. */
  readonly out: readonly number[];
  /** The tries that the player has at this round, counting the present one. */
  readonly triesLeft: number;
  /** The mistake that paused or ended the game, until the next round starts. */
  readonly mistake: SimonMistake | null;
  /** Whether a pause has let the player watch one playback to its end twice. */
  readonly helped: boolean;
}

/** The whole state, secrets included. Show players the view. */
export interface SimonState extends SimonProgress {
  readonly deal: SimonDeal;
  readonly sequence: readonly SimonPad[];
  /** Whether this try's playback has been watched to its end. */
  readonly watched: boolean;
}

/** All that a player may see. */
export interface SimonView extends SimonProgress, Required<SimonOptions> {
  /** A game of `'add-one'` with one player left is `'lost'`, and has a `winner`. */
  readonly status: Status;
  /** The number of pads in the sequence. */
  readonly length: number;
  /** The playback; empty outside `'showing'`. */
  readonly cues: readonly SimonCue[];
  /** Whether the next press adds a pad. */
  readonly adding: boolean;
  /** The right pad, once the game is lost. It stays `null` if any pad would have done. */
  readonly expected: SimonPad | null;
  /** The last player left in `'add-one'`. */
  readonly winner: number | null;
  /** Present in a pause that came after the whole playback: to watch it again counts as help. */
  readonly watched?: true;
  /** The whole sequence in the order shown, once the game is over. */
  readonly sequence: readonly SimonPad[] | null;
}

/** Simon's types, for `Game`, `Playthrough` and `Save`. */
export interface SimonTypes extends GameTypes {
  readonly options: SimonOptions;
  readonly deal: SimonDeal;
  readonly state: SimonState;
  readonly action: SimonAction;
  readonly view: SimonView;
  readonly reason: SimonReason;
}
