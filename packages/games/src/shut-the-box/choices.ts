import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import type { PreferenceSpec } from '../kit/index.ts';

/** What the player has chosen for the solo game. */
export interface ShutTheBoxChoices extends ShutTheBoxRules {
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
  defaults: { tiles: 9, oneDie: 'low-total', scoring: 'golf', showChance: false, match: false },
  allowed: { ...RULE_VALUES, showChance: [true, false], match: [true, false] },
};

/** The house rules alone, from anything that holds them. */
export function rulesOf({ tiles, oneDie, scoring }: ShutTheBoxRules): ShutTheBoxRules {
  return { tiles, oneDie, scoring };
}
