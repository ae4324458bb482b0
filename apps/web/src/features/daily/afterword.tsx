import type { DailyView } from '@parlour/core/daily';
import { loadDailyExplanation } from '@parlour/core/daily/load';
import type { ShutTheBoxDeal } from '@parlour/core/shut-the-box';
import { useLoaded } from '@parlour/games/kit';
import { useCallback, type ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

async function waysToShut(deal: ShutTheBoxDeal): Promise<number> {
  const [{ shutTheBox }, { solvePuzzle }] = await Promise.all([
    import('@parlour/core/shut-the-box'),
    import('@parlour/core/shut-the-box/coach'),
  ]);
  return solvePuzzle(shutTheBox.view(shutTheBox.start(deal))).ways;
}

interface AfterwordProps {
  readonly day: string;
  readonly deal: object;
  /** The deal's own, which need not be the page's. */
  readonly language: string;
  readonly view: DailyView;
}

/** The line to read after a daily, where there is one. */
async function afterwordOf({
  day,
  deal,
  language,
  view,
}: AfterwordProps): Promise<string | undefined> {
  if ('level' in view)
    return view.level > 0 ? t('simonWays', { ways: 4 ** view.level }) : undefined;
  if ('foresight' in view)
    return view.foresight
      ? t('boxWays', { ways: await waysToShut(deal as ShutTheBoxDeal) })
      : undefined;
  const found = await loadDailyExplanation('word' in deal ? 'word' : 'proverb', day, language);
  // A page that was cached offline may have dealt the edition before.
  if (found?.answer !== view.answer) return undefined;
  // A meaning that was the clue is on the screen already.
  return found.explanation === view.clue ? undefined : found.explanation;
}

export function Afterword({ day, deal, language, view }: AfterwordProps): ReactNode {
  const line = useLoaded(
    useCallback(
      async () => ({ text: await afterwordOf({ day, deal, language, view }) }),
      [day, deal, language, view],
    ),
  );
  const isListed = !('level' in view || 'foresight' in view);
  return (
    <span role="status" lang={isListed ? language : undefined}>
      {typeof line === 'object' && line.text}
    </span>
  );
}
