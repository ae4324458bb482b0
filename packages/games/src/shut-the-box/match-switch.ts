import { createContext, type Context } from 'react';

/** The way between the solo game and the match, where one screen has both. */
export interface MatchSwitch {
  readonly showMatch: (shown: boolean) => void;
  /** Whether the player has used it, so that the screen that comes up should take the focus. */
  readonly used: boolean;
}

export const MatchSwitchContext: Context<MatchSwitch | null> = createContext<MatchSwitch | null>(
  null,
);
