import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import type { PreferenceSpec } from '../kit/index.ts';

/** What the player has chosen for the solo game. */
export interface ShutTheBoxChoices extends ShutTheBoxRules {
  /** Whether the next game is a puzzle. A puzzle has rules of its own. */
  readonly puzzle: boolean;
  /** How hard that puzzle is, on core's scale. */
  readonly level: 1 | 4 | 7;
  readonly showChance: boolean;
  /** Whether the screen shows the match rather than the solo game. Each keeps its place. */
  readonly match: boolean;
}

export const RULE_VALUES = {
  tiles: [9, 10, 12],
  oneDie: ['low-total', 'high-shut', 'never'],
  scoring: ['golf', 'missionary', 'digital'],
} as const;

/** How a host remembers the {@link ShutTheBoxChoices}. */
export const shutTheBoxChoices: PreferenceSpec<ShutTheBoxChoices> = {
  kind: 'choices',
  game: 'shut-the-box',
  defaults: {
    tiles: 9,
    oneDie: 'low-total',
    scoring: 'golf',
    puzzle: false,
    level: 1,
    showChance: false,
    match: false,
  },
  allowed: {
    ...RULE_VALUES,
    puzzle: [true, false],
    level: [1, 4, 7],
    showChance: [true, false],
    match: [true, false],
  },
};

/** What applies at once, to a solo game and a match alike. */
export interface ShutTheBoxAids {
  /** "I do the sums": neither the total of the dice nor that of the flipped cards is given. */
  readonly ownSums: boolean;
}

/** How a host remembers the {@link ShutTheBoxAids}. Impose them with the kit's `fixPreference`. */
export const shutTheBoxAids: PreferenceSpec<ShutTheBoxAids> = {
  kind: 'aids',
  game: 'shut-the-box',
  defaults: { ownSums: false },
  allowed: { ownSums: [true, false] },
};

/** The house rules alone, from anything that holds them. */
export function rulesOf({ tiles, oneDie, scoring }: ShutTheBoxRules): ShutTheBoxRules {
  return { tiles, oneDie, scoring };
}
