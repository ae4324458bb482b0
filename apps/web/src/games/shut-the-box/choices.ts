import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import { createPreference } from '../../storage/preference.ts';

interface Choices extends ShutTheBoxRules {
  readonly showChance: boolean;
  /** Whether the page shows the match rather than the solo game. Each keeps its place. */
  readonly match: boolean;
}

export const RULE_VALUES = {
  tiles: [9, 10, 12],
  oneDie: ['low-total', 'high-shut', 'never'],
  scoring: ['golf', 'missionary', 'digital'],
} as const;

export const choices = createPreference<Choices>(
  'choices:shut-the-box',
  { tiles: 9, oneDie: 'low-total', scoring: 'golf', showChance: false, match: false },
  {
    ...RULE_VALUES,
    showChance: [true, false],
    match: [true, false],
  },
);

export function chosenRules(): ShutTheBoxRules {
  const { tiles, oneDie, scoring } = choices.get();
  return { tiles, oneDie, scoring };
}
