import type { Direction } from '../../alphabet.ts';
import type { ProverbCell } from '../../proverb/types.ts';
import type { ShutTheBoxTurn } from '../../shut-the-box/types.ts';
import type { SimonCue, SimonPad } from '../../simon/types.ts';
import type { SpellPrompt } from '../../spell/types.ts';

/** A round on one board is an intro, some beats of `watch`, `answer` and `outcome`, and a reveal. */
export type BeatStep = 'intro' | 'watch' | 'answer' | 'outcome' | 'reveal';

/** How the board shows wrong guesses. */
export type WrongGuesses = 'named' | 'nameless' | 'hidden';

/** A player's answer in a beat. */
export type BeatAction =
  | { readonly type: 'pass' }
  | { readonly type: 'cell'; readonly index: number }
  | { readonly type: 'letter'; readonly letter: string }
  | { readonly type: 'guess'; readonly text: string }
  | { readonly type: 'shut'; readonly tiles: readonly number[] }
  | { readonly type: 'pads'; readonly pads: readonly SimonPad[] };

/** What a beat came to for a player. */
export type BeatMark =
  | 'has-it'
  | 'wrong'
  | 'asked'
  | 'passed'
  | 'missed'
  /** Stands in for the truth where a miss is nameless. */
  | 'answered'
  | 'shut'
  | 'stuck'
  | 'shut-box'
  | 'clean'
  | 'slip'
  // Only their own player sees these: one slip from right; spelt right; the letter asked for is
  // there; and a slip that the helping hand let pass.
  | 'nearly'
  | 'right'
  | 'found'
  | 'forgiven';

/** What everyone sees of the game. It changes as a beat's outcome begins. */
export type BeatBoard =
  | {
      readonly game: 'proverb';
      readonly cells: readonly ProverbCell[];
      readonly runsOn: boolean;
      readonly language: string | null;
      readonly direction: Direction;
      readonly mustFit: boolean;
      readonly clue: string | null;
      /** `null` until a late beat. */
      readonly meaning: string | null;
      /** The cells that the last closed beat turned. */
      readonly turned: readonly number[];
    }
  | {
      readonly game: 'word';
      readonly letters: readonly (string | null)[];
      readonly keys: readonly string[];
      readonly tried: readonly string[];
      readonly right: readonly string[];
      readonly misses: readonly string[];
      /** The letters that the last closed beat played. */
      readonly played: readonly string[];
      readonly language: string | null;
      readonly direction: Direction;
      readonly clue: string | null;
    }
  | {
      readonly game: 'shut-the-box';
      readonly tiles: number;
      /** Empty in the intro. */
      readonly dice: readonly number[];
      /** At the reveal, the best that could have been done with these dice. */
      readonly best: {
        readonly score: number;
        readonly open: readonly number[];
        readonly turns: readonly ShutTheBoxTurn[];
      } | null;
    }
  | {
      readonly game: 'simon';
      readonly length: number;
      readonly reverse: boolean;
      /** Empty outside `'watch'`. */
      readonly cues: readonly SimonCue[];
      /** As it was shown, once the beat has closed. */
      readonly sequence: readonly SimonPad[] | null;
    }
  | {
      readonly game: 'spell';
      readonly prompt: SpellPrompt;
      readonly language: string;
      readonly direction: Direction;
      readonly accents: boolean;
      readonly capitals: boolean;
      readonly clue: string | null;
      /** To be spoken in `'hear'`, and shown during `'watch'` in `'look'`. Else `null`. */
      readonly word: string | null;
      /** A sentence that uses the word, to be spoken with it. */
      readonly sentence?: string | null;
      /** The words of the closed beats, with how many of those who answered were right. */
      readonly spelt: readonly {
        readonly word: string;
        readonly right: number;
        readonly of: number;
      }[];
    };

/** A player's part in the round, as others see it. */
export interface BeatRow {
  readonly id: number;
  readonly name: string;
  readonly team: number | null;
  /** `'done'` is having nothing to answer. */
  readonly status: 'thinking' | 'locked' | 'idle' | 'done';
  /** What the last closed beat came to. A box is `'stuck'` from the roll that it cannot answer. */
  readonly mark: BeatMark | null;
  /** In this round so far. It is `null` while that would tell too much. */
  readonly points: number | null;
  /** In Shut the Box: the open cards, those shut in the last closed beat, and the score. */
  readonly open?: readonly number[];
  readonly shut?: readonly number[];
  readonly score?: number;
  /** In Simon: the right presses of the last closed beat. */
  readonly right?: number;
}

/** What a helping hand shows, in place of the board's own. */
export interface BeatHint {
  readonly cells?: readonly ProverbCell[];
  readonly meaning?: string | null;
  readonly letters?: readonly (string | null)[];
  readonly tiles?: readonly number[];
}

/** A player's own part in the round. */
export interface BeatYou extends BeatRow {
  /** Their locked answer, until the next beat. */
  readonly answer: BeatAction | null;
  /** They let a beat run out, and are hardly waited for until they answer, type or send `here`. */
  readonly idle: boolean;
  /** The answers that they can give now. */
  readonly may: readonly BeatAction['type'][];
  /** In the proverb and the word: whether a wrong guess bars their next, and their guesses so far. */
  readonly barred?: boolean;
  readonly tried?: readonly string[];
  /** In Shut the Box: their own roll, which may be the first die alone, and the ways to answer it. */
  readonly dice?: readonly number[];
  readonly total?: number;
  readonly choices?: readonly (readonly number[])[];
  /** Whether their screen may add up cards for them. */
  readonly sums: boolean;
  readonly hint: BeatHint | null;
}

/** A wrong guess or a slip, with how many made it, and the first few of them if names are shown. */
export interface BeatGuess {
  readonly text: string;
  readonly count: number;
  readonly names: readonly string[];
}

/** The round on the board. */
export interface BeatView {
  /** From 1. */
  readonly number: number;
  /** The most beats, or `null` if that is not known. One more is played to put a "nearly" right. */
  readonly total: number | null;
  readonly step: BeatStep;
  /** When the step began by the server's clock, and its length. */
  readonly startedAt: number;
  readonly ms: number;
  /** The time ran out, and the beat is waiting a little longer for someone who is typing. */
  readonly overtime: boolean;
  /** In the proverb and the word, the points for solving it in this beat. */
  readonly worth: number | null;
  readonly board: BeatBoard;
  /** How many have answered, of those who have and those who are waited for. */
  readonly locked: number;
  readonly expected: number;
  /** Everyone, for the host. A player sees a small room whole, else its leaders. */
  readonly rows: readonly BeatRow[];
  /** The commonest of the last closed beat; at the reveal, of the round. */
  readonly guesses: readonly BeatGuess[];
  readonly you: BeatYou | null;
}

/** A team's standing. Each round adds the mean of the members who began it. */
export interface RoomTeamView {
  /** From 1. */
  readonly team: number;
  readonly size: number;
  readonly points: number;
  readonly place: number | null;
}

/** The last two are anyone's. The rest go to the room's best, and ties share them. */
export type AwardKind =
  | 'boldest-guess'
  | 'luckiest-box'
  | 'best-memory'
  | 'best-speller'
  | 'letter-finder'
  | 'comeback'
  | 'so-close'
  | 'wildest-guesses'
  | 'best-round'
  | 'good-sport';

/** What a player is given at the podium. */
export interface RoomAward {
  readonly kind: AwardKind;
  /** Points, or a count of pads, words, letters, places or guesses. */
  readonly figure: number;
  /** The game of a `'best-round'`. */
  readonly game: string | null;
}

/** What a view adds on one board. */
export interface SharedView {
  readonly auto: boolean;
  readonly wrongGuesses: WrongGuesses;
  /** Whether the viewer may start, pause, skip and end. */
  readonly maySteer: boolean;
  readonly teams: readonly RoomTeamView[];
  /** `null` in the lobby, at the podium, and for someone with no seat who is not the host. */
  readonly beat: BeatView | null;
}
