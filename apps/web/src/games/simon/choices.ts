import type { SimonOptions } from '@parlour/core/simon';
import { createPreference } from '../../storage/preference.ts';

export type Rules = Required<SimonOptions>;

/** The rules for the next free game. `players` is remembered for 'add-one' and unused elsewhere. */
export const chosenRules = createPreference<Rules>(
  'choices:simon',
  { mode: 'classic', goal: null, limitMs: null, players: 2, forgiving: false, pace: 'normal' },
  {
    mode: ['classic', 'reverse', 'add-one'],
    goal: [null, 8, 14, 20, 31],
    limitMs: [null, 3000],
    players: [2, 3, 4],
    forgiving: [false, true],
    pace: ['normal', 'slow'],
  },
);

/** The remembered rules as options of a deal, without any field that a later release has added. */
export function dealOptions({ mode, goal, limitMs, players, forgiving, pace }: Rules): Rules {
  return { mode, goal, limitMs, players: mode === 'add-one' ? players : 1, forgiving, pace };
}

/** The switches on the page. They change no rule, so they take effect in mid-game. */
export const aids = createPreference<{ readonly autoContinue: boolean; readonly readOut: boolean }>(
  'aids:simon',
  { autoContinue: false, readOut: false },
  { autoContinue: [false, true], readOut: [false, true] },
);
