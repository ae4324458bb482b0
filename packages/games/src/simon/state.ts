import { medalOf, simonMedalsFor, type Medal } from '@parlour/core/daily';
import { simon, type SimonPad, type SimonTypes, type SimonView } from '@parlour/core/simon';
import { useStore } from 'zustand';
import { useSession, type RoundState, type Session } from '../kit/index.ts';

/** Simon's types in core, with those of its screen. */
export interface SimonScreenTypes extends SimonTypes {
  readonly draft: {
    /** Whether this game has raised the best level, which is told when it ends. */
    readonly newBest: boolean;
  };
  readonly transient: {
    readonly lit: SimonPad | null;
    /** The pad of the sequence that has just been read out, counting from 0. */
    readonly step: number;
    /** True once the last light of a playback has come on, and the pads take presses. */
    readonly seenAll: boolean;
    /** True just after a mistake or a win: keys and the title do not start a game. */
    readonly settling: boolean;
  };
  readonly hint: never;
}

export type SimonSession = Session<SimonScreenTypes>;
export type SimonRoundState = RoundState<SimonScreenTypes>;

/** Every standard game looks the same until it starts, so this one is prerendered. */
const UNDEALT: SimonView = simon.view(simon.start(simon.deal('')));

export const viewOf = ({ round }: SimonRoundState): SimonView => round?.view ?? UNDEALT;

/** One part of the view, so that a press renders only what it changes. */
export function useView<Part>(select: (view: SimonView) => Part): Part {
  const { store } = useSession<SimonScreenTypes>();
  return useStore(store, (state) => select(viewOf(state)));
}

export const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

/**
 * Whether the game earns medals. It must be one player's, with the gold level as its goal,
 * and its store must keep medals, as the daily's does.
 */
export function playsForMedals({ round, forMedals }: SimonRoundState): boolean {
  if (!round || !forMedals) return false;
  return round.view.players === 1 && round.view.goal === simonMedalsFor(round.view).gold;
}

/** The medal that the game has earned so far. */
export function earnedMedal(state: SimonRoundState): Medal | null {
  return state.round && playsForMedals(state)
    ? medalOf(state.round.view, state.round.helped)
    : null;
}

/** The medal that the round just completed has earned. */
export function newMedal(state: SimonRoundState): Medal | null {
  const medal = earnedMedal(state);
  return medal && simonMedalsFor(viewOf(state))[medal] === state.round?.view.level ? medal : null;
}

/** The next medal that is within reach: a game that had help goes no further than bronze. */
export function nextMedal(state: SimonRoundState): Medal | undefined {
  const { round } = state;
  if (!round || !playsForMedals(state)) return undefined;
  const next = MEDALS.find((medal) => simonMedalsFor(round.view)[medal] > round.view.level);
  return round.helped && next !== 'bronze' ? undefined : next;
}
