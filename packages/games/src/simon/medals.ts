import { medalOf, simonMedalLevels, type Medal } from '@parlour/core/daily';
import type { RoundState } from '../kit/index.ts';
import type { SimonScreenTypes } from './types.ts';

type State = RoundState<SimonScreenTypes>;

export const MEDALS: readonly Medal[] = ['bronze', 'silver', 'gold'];

/** Medals are for the standard rules with gold as the goal, where a game is played only once. */
export function playsForMedals({ round, mayRestart }: State): boolean {
  if (!round || mayRestart) return false;
  const { goal, mode, pace, forgiving } = round.view;
  return goal === simonMedalLevels.gold && mode === 'classic' && pace === 'normal' && !forgiving;
}

/** The medal that the game has earned so far. */
export function earnedMedal(state: State): Medal | null {
  return state.round && playsForMedals(state)
    ? medalOf(state.round.view, state.round.helped)
    : null;
}

/** The medal that the round just completed has earned. */
export function newMedal(state: State): Medal | null {
  const medal = earnedMedal(state);
  return medal && simonMedalLevels[medal] === state.round?.view.level ? medal : null;
}

/** The next medal that is within reach: a game that had help goes no further than bronze. */
export function nextMedal(state: State): Medal | undefined {
  const { round } = state;
  if (!round || !playsForMedals(state)) return undefined;
  const next = MEDALS.find((medal) => simonMedalLevels[medal] > round.view.level);
  return round.helped && next !== 'bronze' ? undefined : next;
}
