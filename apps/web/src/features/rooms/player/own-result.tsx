import { load } from '@parlour/core';
import type { RoomResult } from '@parlour/core/room';
import { LazyDialog, useLoaded, type Reviewer } from '@parlour/games/kit';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { findGame, type GameEntry } from '../../../catalog/games.ts';
import { portalText } from '../../../shell/text.ts';
import { useRoom, useView } from '../context.ts';
import { describeScore } from '../wording.ts';

const t = portalText('rooms');

interface ReviewProps {
  readonly entry: GameEntry;
  readonly reviewer: Reviewer;
  readonly result: RoomResult;
}

function Review({ entry, reviewer, result }: ReviewProps): ReactNode {
  const game = useLoaded(entry.loadRules);
  const loaded = typeof game === 'object' ? load(game, result.save) : undefined;
  return loaded?.ok && <reviewer.Review playthrough={loaded.playthrough} />;
}

/** The player's result in the round, with its review once the round is revealed. */
export function OwnResult(): ReactNode {
  const { game, you, round } = useView();
  const result = useStore(useRoom().visit.connection, ({ results }) =>
    results.findLast((each) => each.round === round && each.player === you?.id),
  );
  const entry = findGame(game);
  if (!you?.play) return null;
  const { score } = you.play;
  return (
    <div
      className="room-own"
      data-game={game}
      data-status={score.status === 'playing' ? undefined : score.status}
    >
      <strong>{t.number(score.points, { signDisplay: 'exceptZero' })}</strong>
      <p>
        <span>{describeScore(game, score)}</span>
        {you.result && score.points > 0 && (
          <span className="soft">{t('placeInRound', { place: you.result.place })}</span>
        )}
      </p>
      {entry && result && result.status !== 'playing' && (
        <LazyDialog
          title={t('review')}
          button={{ children: t('review') }}
          load={entry.loadReviewer}
        >
          {({ reviewer }) => <Review entry={entry} reviewer={reviewer} result={result} />}
        </LazyDialog>
      )}
    </div>
  );
}
