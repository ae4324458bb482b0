// How cards, rolls, chances and rules are put into words. The recap uses these on pages that
// show no game, so they are kept apart from the messages of the screen.
import type { ShutTheBoxRules, ShutTheBoxView } from '@parlour/core/shut-the-box';
import type { Host, MessageValues, Text } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';

type Cards = readonly number[];

export const sumOf = (cards: Cards): number => cards.reduce((sum, card) => sum + card, 0);

export const ascending = (cards: Cards): Cards => [...cards].sort((a, b) => a - b);

/** The arguments of a message about some cards: "1, 2 and 5". */
export function cardValues(t: Pick<Text, 'list'>, cards: Cards): MessageValues {
  return { cards: t.list(ascending(cards)), count: cards.length };
}

/** A roll as its total, or as "4+5" for a player who does the sums. */
export function rollName(dice: readonly number[], ownSums: boolean): string {
  return ownSums ? dice.join('+') : `${sumOf(dice)}`;
}

/** The arguments of a message about a roll. It gives no total to a player who does the sums. */
export function rollValues(
  t: Pick<Text, 'list'>,
  { dice, total }: Pick<ShutTheBoxView, 'dice' | 'total'>,
  ownSums = false,
): MessageValues {
  return { dice: t.list(dice), total, withTotal: dice.length > 1 && !ownSums ? 'yes' : 'no' };
}

/** A chance as "9.8%". Below 1% it has two significant figures, so that only 0 reads "0%". */
export function percentage(t: Pick<Text, 'number'>, chance: number): string {
  const digits = chance < 0.01 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 };
  return t.number(chance, { style: 'percent', ...digits });
}

const MODE = /^(\d+) (golf|missionary|digital) (low-total|high-shut|never)( foresight)?$/;
export const STANDARD_MODE = '9 golf low-total';
/** The rules of every deal from `dealPuzzle`. */
const PUZZLE_MODE = '12 golf never foresight';

/** The id by which results are grouped. It is stored, so its form must not change. */
export function modeId({
  tiles,
  scoring,
  oneDie,
  foresight,
}: ShutTheBoxRules & { readonly foresight?: boolean }): string {
  return `${tiles} ${scoring} ${oneDie}${foresight ? ' foresight' : ''}`;
}

/** A set of rules in a few words that tell it from every other: "12 cards, sum". */
export function modeName(id: string, host: Pick<Host, 'text'>): string {
  const [, tiles, scoring, oneDie, foresight] = MODE.exec(id) ?? [];
  if (!tiles || !scoring) return id;
  const dice = oneDie === 'high-shut' ? 'choice' : oneDie === 'never' ? 'two' : 'usual';
  const t = host.text(catalogue('shut-the-box/recap'));
  const rules = t('mode', { tiles, scoring, dice });
  if (!foresight) return rules;
  return id === PUZZLE_MODE ? t('puzzle') : t('puzzleMode', { rules });
}
