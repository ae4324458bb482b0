import { load } from '@parlour/core';
import { useCallback, type ReactNode } from 'react';
import type { GameEntry } from '../../games/entry.ts';
import { readSave } from '../../features/results/read.ts';
import type { Summary } from '../../storage/summary.ts';
import { LazyDialog } from '../../shell/lazy-dialog.tsx';

interface PastReviewProps {
  readonly entry: GameEntry;
  readonly result: Summary;
  /** The button's full name, which tells it from its neighbours. */
  readonly label: string;
}

const NO_REVIEW = {
  newer: 'This round was played on a newer version of Parlour. Update to review it.',
  other: 'The moves of this round could not be read, so it has no review. Its result still counts.',
};

export function PastReview({ entry, result: { id }, label }: PastReviewProps): ReactNode {
  const loadRound = useCallback(async () => {
    const [{ recap }, save] = await Promise.all([entry.loadRecap(), readSave(id)]);
    return { recap, loaded: load(recap.game, save) };
  }, [entry, id]);

  return (
    <LazyDialog
      title="Review"
      button={{ variant: 'quiet', children: 'Review', 'aria-label': label }}
      load={loadRound}
    >
      {({ recap, loaded }) =>
        loaded.ok ? (
          <recap.Review playthrough={loaded.playthrough} />
        ) : (
          <p>{NO_REVIEW[loaded.error === 'newer' ? 'newer' : 'other']}</p>
        )
      }
    </LazyDialog>
  );
}
