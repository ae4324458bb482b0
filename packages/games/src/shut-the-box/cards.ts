import type { ShutTheBoxView } from '@parlour/core/shut-the-box';
import type { MessageValues, Text } from '../kit/index.ts';

type Cards = readonly number[];

export const sumOf = (cards: Cards): number => cards.reduce((sum, card) => sum + card, 0);

export const ascending = (cards: Cards): Cards => [...cards].sort((a, b) => a - b);

/** The arguments of a message about some cards: "1, 2 and 5". */
export function cardValues(t: Pick<Text, 'list'>, cards: Cards): MessageValues {
  return { cards: t.list(ascending(cards)), count: cards.length };
}

/** The arguments of a message about a roll. It gives no total to a player who does the sums. */
export function rollValues(
  t: Pick<Text, 'list'>,
  { dice, total }: Pick<ShutTheBoxView, 'dice' | 'total'>,
  ownSums = false,
): MessageValues {
  return { dice: t.list(dice), total, withTotal: dice.length > 1 && !ownSums ? 'yes' : 'no' };
}
