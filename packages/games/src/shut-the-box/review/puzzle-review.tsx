import { begin, play, type Playthrough } from '@parlour/core';
import {
  shutTheBox,
  type ShutTheBoxMove,
  type ShutTheBoxTurn,
  type ShutTheBoxTypes,
} from '@parlour/core/shut-the-box';
import { reviewPuzzle, type ShutTheBoxPuzzleReview } from '@parlour/core/shut-the-box/coach';
import { Button } from '@parlour/ui';
import { useMemo, type ReactNode } from 'react';
import { sentences, useHost, useText } from '../../kit/index.ts';
import { sumOf } from '../cards.ts';
import { catalogue } from '../../locales/catalogue.ts';
import './review.css';

interface PuzzleReviewProps {
  readonly playthrough: Playthrough<ShutTheBoxTypes>;
}

/** The last line of play; or, for a box that was shut in the end, the first if that went wrong. */
function lineToReview({ deal, actions }: Playthrough<ShutTheBoxTypes>): ShutTheBoxPuzzleReview {
  const last = reviewPuzzle(deal, actions);
  const firstUndo = actions.findIndex(({ type }) => type === 'undo');
  const first = firstUndo < 0 ? last : reviewPuzzle(deal, actions.slice(0, firstUndo));
  return last.lostAt === null && first.lostAt !== null ? first : last;
}

function movesOf({ dice, tiles }: ShutTheBoxTurn): ShutTheBoxMove[] {
  return [
    { type: 'roll', dice: dice.length === 1 ? 1 : 2 },
    { type: 'shut', tiles },
  ];
}

/** Where a puzzle became unwinnable, and a way to shut it. */
export function PuzzleReview({ playthrough }: PuzzleReviewProps): ReactNode {
  const t = useText(catalogue('shut-the-box/review'));
  const { practise } = useHost();
  const { ways, turns, lostAt, solution } = useMemo(() => lineToReview(playthrough), [playthrough]);
  const won = shutTheBox.view(playthrough.state).status === 'won';
  const better = lostAt === null ? undefined : solution[lostAt];
  const turn = (lostAt ?? 0) + 1;

  function tryAgain(): void {
    const moves = turns.slice(0, turn - 1).flatMap(movesOf);
    const start = begin(shutTheBox, playthrough.deal);
    practise?.(
      shutTheBox,
      moves.reduce((sofar, move) => play(shutTheBox, sofar, move), start),
    );
  }

  const turnWords = ({ dice, tiles }: ShutTheBoxTurn): string => {
    const roll = { total: sumOf(dice), dice: dice.length };
    return tiles.length > 0
      ? t('turnShut', { ...roll, cards: t.list(tiles) })
      : t('turnNoCards', roll);
  };
  const wrongTurn = won ? t('firstTryLostAt', { turn }) : t('lostAt', { turn });

  return (
    <div className="box-review stack" data-parlour-accent="green">
      <p>{sentences(t('ways', { ways }), better ? wrongTurn : t('neverLost'))}</p>
      <ol aria-label={t('turns')}>
        {turns.map((played, place) => (
          <li key={place} data-mistake={place === lostAt ? '' : undefined}>
            <b>{place + 1}</b>
            <div>
              <p>{turnWords(played)}</p>
              {place < (lostAt ?? turns.length - 1) && (
                <p className="soft">{t('waysLeft', { ways: played.ways })}</p>
              )}
              {place === lostAt && better && (
                <p className="box-review-advice">
                  {t('noWayLeft', { cards: t.list(better.tiles) })}
                </p>
              )}
              {place === lostAt && practise && <Button onClick={tryAgain}>{t('tryAgain')}</Button>}
            </div>
          </li>
        ))}
      </ol>
      {better && (
        <table className="box-solution">
          <caption>{t('solution')}</caption>
          <thead>
            <tr>
              <th scope="col">{t('chartStep')}</th>
              <th scope="col">{t('solutionRoll')}</th>
              <th scope="col">{t('solutionCards')}</th>
            </tr>
          </thead>
          <tbody>
            {solution.map(({ dice, tiles }, place) => (
              <tr key={place} data-mistake={place === lostAt ? '' : undefined}>
                <th scope="row">{place + 1}</th>
                <td>{sumOf(dice)}</td>
                <td>{tiles.join(' + ')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
