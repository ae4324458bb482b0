import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';
import { createPreference } from '../../stores/preference.ts';

interface Choices extends ShutTheBoxRules {
  readonly showChance: boolean;
  /** Whether the page shows the match rather than the solo game. Each keeps its place. */
  readonly match: boolean;
}

export const choices = createPreference<Choices>(
  'choices:shut-the-box',
  { tiles: 9, oneDie: 'low-total', scoring: 'golf', showChance: false, match: false },
  {
    tiles: [9, 10, 12],
    oneDie: ['low-total', 'high-shut', 'never'],
    scoring: ['golf', 'missionary', 'digital'],
    showChance: [true, false],
    match: [true, false],
  },
);

export function chosenRules(): ShutTheBoxRules {
  const { tiles, oneDie, scoring } = choices.get();
  return { tiles, oneDie, scoring };
}
