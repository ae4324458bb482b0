import type { ShutTheBoxRules } from '@parlour/core/shut-the-box';

const ONE_DIE = { 'low-total': '', 'high-shut': 'choice of dice', never: 'always two dice' };

/** A set of rules in a few words that tell it from every other: "12 cards, golf". */
export function rulesName({ tiles, oneDie, scoring }: ShutTheBoxRules): string {
  return [`${tiles} cards`, scoring, ONE_DIE[oneDie]].filter(Boolean).join(', ');
}
