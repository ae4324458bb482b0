import { medalOf, type DailyView, type Medal } from '@parlour/core/daily';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, n) => n);

/**
 * What gold and silver take in this round; `undefined` where the game's own note says it. The
 * limits are found by asking `medalOf` about endings, so that they cannot differ from its rules.
 */
export function medalTargets(view: DailyView): string | undefined {
  const earning = (medal: Medal, counts: number[], ending: (count: number) => object): number[] =>
    counts.filter((count) => {
      const earned = medalOf({ ...view, status: 'won', ...ending(count) } as DailyView);
      return earned === medal || earned === 'gold';
    });
  const limits = (
    pick: (...counts: number[]) => number,
    last: number,
    ending: (count: number) => object,
  ): Record<string, number> => ({
    gold: pick(...earning('gold', upTo(last), ending)),
    silver: pick(...earning('silver', upTo(last), ending)),
  });

  if ('starsPossible' in view)
    return t(
      'proverbTargets',
      limits(Math.min, view.starsPossible, (stars) => ({ stars })),
    );
  if ('tried' in view) {
    const ending = (misses: number): object => ({
      right: [],
      tried: Array<string>(misses).fill(''),
    });
    return t('wordTargets', limits(Math.max, view.guessesAllowed - 1, ending));
  }
  if ('foresight' in view && view.foresight)
    return t(
      'boxTargets',
      limits(Math.max, 20, (undos) => ({ undos })),
    );
  return undefined;
}
