import { useLoaded } from '@parlour/games/kit';
import type { ReactNode } from 'react';
import { findGame } from '../../../catalog/games.ts';
import { useView } from '../context.ts';
import { portalText } from '../../../shell/text.ts';
import { byPlace, gameName, roundName } from '../wording.ts';
import { Tiles } from './tiles.tsx';

const t = portalText('rooms');

/** Short enough for a row of tiles, and in a script whose letters stand apart. */
const FITS_TILES = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]{1,14}$/u;

/** Where the round's winner ended, in a game with no answer. */
export function BestPosition(): ReactNode {
  const { game, reveal } = useView();
  const best = reveal?.best;
  const loaded = useLoaded(best ? (findGame(game)?.loadReviewer ?? null) : null);
  return (
    best && (
      <div className="room-position">
        {typeof loaded === 'object' && <loaded.reviewer.Position view={best} />}
      </div>
    )
  );
}

/** The outcome of a round: its answer and meaning, or who played it best. */
export function Answer(): ReactNode {
  const view = useView();
  const { answer, meaning } = view.reveal ?? {};
  const [best] = byPlace(view.players, ({ result }) =>
    result?.place === 1 && result.points > 0 ? 1 : null,
  );
  const bestText = best
    ? t(view.game === 'simon' ? 'bestAtSimon' : 'bestAtBox', { name: best.name })
    : t('roundOver');
  return (
    <div className="room-answer">
      <p className="room-kicker">{`${roundName(view)} · ${gameName(view.game)}`}</p>
      {answer ? (
        <h1
          dir="auto"
          translate="no"
          aria-label={answer}
          data-long={answer.length > 50 || undefined}
        >
          {FITS_TILES.test(answer) ? <Tiles text={answer} /> : answer}
        </h1>
      ) : (
        <h1>{bestText}</h1>
      )}
      {meaning && (
        <p className="room-meaning" dir="auto">
          {meaning}
        </p>
      )}
    </div>
  );
}
