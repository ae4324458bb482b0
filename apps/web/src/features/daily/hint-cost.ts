import { medalOf, type DailyView } from '@parlour/core/daily';
import type { HintCost } from '@parlour/games/kit';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

/** The medal that a first hint gives up, unless bronze is already the most that can be won. */
export function dailyHintCost(shown: object): HintCost | undefined {
  const view = shown as DailyView;
  // A box's puzzle has medals wherever it is played, and so names this cost itself.
  if ('foresight' in view && view.foresight) return undefined;
  const stars = 'flipsLeft' in view && { stars: view.flipsLeft };
  const medal = medalOf({ ...view, ...stars, status: 'won' } as DailyView);
  if (medal === null || medal === 'bronze') return undefined;
  return { text: t('hintCost', { medal }), keepLabel: t('keepMedal', { medal }) };
}
