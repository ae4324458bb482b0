import { load } from '@parlour/core';
import { LazyDialog } from '@parlour/games/kit';
import { useCallback, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { readSave } from '../../features/results/read.ts';
import type { Summary } from '../../storage/summary.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/stats');

interface PastReviewProps {
  readonly entry: GameEntry;
  readonly result: Summary;
  /** The button's full name, which tells it from its neighbours. */
  readonly label: string;
}

export function PastReview({ entry, result: { id }, label }: PastReviewProps): ReactNode {
  const loadRound = useCallback(async () => {
    const [{ reviewer }, game, save] = await Promise.all([
      entry.loadReviewer(),
      entry.loadRules(),
      readSave(id),
    ]);
    return { reviewer, loaded: load(game, save) };
  }, [entry, id]);

  return (
    <LazyDialog
      title={t('review')}
      button={{ variant: 'quiet', children: t('review'), 'aria-label': label }}
      load={loadRound}
    >
      {({ reviewer, loaded }) =>
        loaded.ok ? (
          <reviewer.Review playthrough={loaded.playthrough} />
        ) : (
          <p>{loaded.error === 'newer' ? t('newerRound') : t('noMoves')}</p>
        )
      }
    </LazyDialog>
  );
}
