import type { Playthrough } from '../../playthrough.ts';
import type { RoomScore } from '../types.ts';
import type { BeatRecord, BeatWrongGuess } from './types.ts';
import type {
  BeatAction,
  BeatBoard,
  BeatHint,
  BeatMark,
  BeatRow,
  BeatStep,
  BeatYou,
} from './view-types.ts';

/** All that a game is told of the round. */
export interface Scene<Deal = object, Board = object> {
  readonly deal: Deal;
  readonly meaning: string | null;
  /** For the board's own draws. */
  readonly seed: string;
  /** The beat, from 1. */
  readonly number: number;
  readonly step: BeatStep;
  readonly board: Board;
}

/** What a beat came to for one player. */
export interface Verdict<State = object> {
  readonly state: State;
  readonly mark: BeatMark | null;
  readonly wrongGuess?: Pick<BeatWrongGuess, 'text' | 'isHeld'>;
}

/** A player's answer, once it has been judged. */
interface Judged {
  readonly answer: BeatAction;
  readonly mark: BeatMark | null;
}

/** What a game adds to the beat: its board, its answers and its points. `State` is one player's. */
export interface BeatGame<Deal = object, Board = object, State = object> {
  /** Whether a player's points are kept from others until the reveal. */
  readonly hidesPoints: boolean;
  /** Whether wrong guesses are slips of spelling: shown beside their own word, and never by name. */
  readonly showsSlips?: boolean;
  /** The time to answer. */
  answerMs(scene: Scene<Deal, Board>): number;
  /** The time to watch before that, if there is any. */
  watchMs?(scene: Scene<Deal, Board>): number;
  total(scene: Scene<Deal, Board>): number | null;
  worth?(scene: Scene<Deal, Board>): number;

  openBoard(deal: Deal, seed: string): Board;
  /** The board once a beat has closed. */
  turnBoard?(scene: Scene<Deal, Board>, answers: readonly Judged[]): Board;
  /** Whether the beat that has closed was the last. */
  isOver(scene: Scene<Deal, Board>, states: readonly State[]): boolean;

  /** A player who comes after `closed` beats. */
  begin(deal: Deal, closed: number): State;
  may(scene: Scene<Deal, Board>, state: State): BeatAction['type'][];
  /** It must go only by what the player can see, or a refusal would be a free guess. */
  refuse(scene: Scene<Deal, Board>, state: State, action: BeatAction): string | null;
  /** Called for everyone as a beat closes. `hand` is whether they have the helping hand. */
  judge(
    scene: Scene<Deal, Board>,
    state: State,
    answer: BeatAction | null,
    hand: boolean,
  ): Verdict<State>;
  score(deal: Deal, state: State): Omit<RoomScore, 'progress'>;
  feats(state: State): BeatRecord['feats'];
  /** The player's round as one of the game alone, if it was played by those rules. */
  playthrough?(deal: Deal, state: State): Playthrough | undefined;

  view(scene: Scene<Deal, Board>): BeatBoard;
  /** A mark as others see it, if that differs. */
  publicMark?(mark: BeatMark, isNamed: boolean): BeatMark;
  /** The mark of someone who has nothing to answer in the open beat, if it is not that of the last. */
  doneMark?(state: State): BeatMark;
  row?(state: State): Partial<BeatRow>;
  own?(scene: Scene<Deal, Board>, state: State): Partial<BeatYou>;
  /** Whether a hint is of the board, and so stays between beats. Any other is for an open beat. */
  readonly keepsHint?: boolean;
  hint?(scene: Scene<Deal, Board>, state: State): BeatHint | null;
}

/** Whether the scene's beat has closed. */
export const isClosed = ({ step }: Pick<Scene, 'step'>): boolean =>
  step === 'outcome' || step === 'reveal';

/** The mark of someone who gave no real answer. */
export const blankMark = (answer: BeatAction | null): BeatMark => (answer ? 'passed' : 'missed');
