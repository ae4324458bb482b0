import type { SimonOptions } from '@parlour/core/simon';
import type { PreferenceSpec } from '../kit/index.ts';
import { playsForMedals, type SimonRoundState } from './state.ts';

export type Rules = Required<SimonOptions>;

/** The rules for the next free game. `players` is remembered for 'add-one' and unused elsewhere. */
export const choicesSpec: PreferenceSpec<Rules> = {
  kind: 'choices',
  game: 'simon',
  defaults: {
    mode: 'classic',
    goal: null,
    limitMs: null,
    players: 2,
    forgiving: false,
    pace: 'normal',
  },
  allowed: {
    mode: ['classic', 'reverse', 'add-one'],
    goal: [null, 8, 14, 20, 31],
    limitMs: [null, 3000],
    players: [2, 3, 4],
    forgiving: [false, true],
    pace: ['normal', 'slow'],
  },
};

/** The remembered rules as options of a deal, without any field that a newer version has stored. */
export function dealOptions({ mode, goal, limitMs, players, forgiving, pace }: Rules): Rules {
  return { mode, goal, limitMs, players: mode === 'add-one' ? players : 1, forgiving, pace };
}

/** The field of `aidsSpec` that the Auto-continue switch stands for in this game. */
export const autoContinueField = (
  state: SimonRoundState,
): 'autoContinue' | 'autoContinueForMedals' =>
  playsForMedals(state) ? 'autoContinueForMedals' : 'autoContinue';

/** The switches on the page. They change no rule, so they take effect in mid-game. */
export const aidsSpec: PreferenceSpec<{
  readonly autoContinue: boolean;
  /** The same switch in a game for medals, where it starts on. */
  readonly autoContinueForMedals: boolean;
  readonly readOut: boolean;
}> = {
  kind: 'aids',
  game: 'simon',
  defaults: { autoContinue: false, autoContinueForMedals: true, readOut: false },
  allowed: {
    autoContinue: [false, true],
    autoContinueForMedals: [false, true],
    readOut: [false, true],
  },
};
