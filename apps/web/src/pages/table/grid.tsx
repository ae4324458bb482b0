import type { MemberView, TableCell, TableRow } from '@parlour/core/table';
import { Check, Minus, Play } from 'lucide-react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { GameMark, MedalIcon } from '../../features/daily/marks.tsx';
import { stateName } from '../../features/daily/progress.ts';
import { dailyAddress, dailyGames, type DailyGame } from '../../features/daily/set.ts';
import { portalText } from '../../shell/text.ts';
import { showRound } from './rounds.tsx';

const t = portalText('pages/table');

/** More than fit on a screen. The rest of a large table are drawn once these have been painted. */
const FIRST_ROWS = 16;

const NOT_PLAYED = t('notPlayed');

function resultText({ medal, helped, counts }: TableCell): string {
  if (!counts) return t('fromArchive');
  return helped && medal ? t('helpedBronze') : stateName(medal ?? 'none');
}

interface CellProps {
  readonly row: TableRow;
  readonly game: DailyGame;
  readonly cell: TableCell | null | undefined;
  /** Where the viewer can play it, if it is their own. */
  readonly address: string | undefined;
}

function Cell({ row, game, cell, address }: CellProps): ReactNode {
  if (!cell) {
    return address ? (
      <a
        className="table-cell"
        data-parlour-accent={game.accent}
        href={address}
        aria-label={t('play', { game: game.name })}
      >
        <Play />
      </a>
    ) : (
      <span className="table-cell" role="img" aria-label={NOT_PLAYED} />
    );
  }
  const mark = cell.medal ? <MedalIcon medal={cell.medal} /> : cell.counts ? <Minus /> : <Check />;
  const result = resultText(cell);
  if (cell.round === 'gone')
    return (
      <span className="table-cell" role="img" aria-label={result}>
        {mark}
      </span>
    );
  return (
    <button
      type="button"
      className="table-cell"
      data-round={cell.round}
      aria-haspopup="dialog"
      aria-label={t('cell', { name: row.name, game: game.name, result })}
      onClick={() => showRound(`${row.id}.${game.id}`)}
    >
      {mark}
    </button>
  );
}

interface RowProps {
  readonly row: TableRow;
  readonly isYou: boolean;
  /** The day, if its games can be played from this row. */
  readonly playable: string | undefined;
}

// The table is read again every few seconds, and most rows have not changed.
const Row = memo(
  function Row({ row, isYou, playable }: RowProps): ReactNode {
    return (
      <tr data-member={row.name} data-points={row.points} data-you={isYou || undefined}>
        <td className="table-place">{row.points > 0 && row.place}</td>
        <th scope="row" data-long={/\S{9}/u.test(row.name) || undefined}>
          <bdi>{row.name}</bdi>
          {isYou && <small>{` ${t('youMark')}`}</small>}
        </th>
        {dailyGames.map((game, column) => (
          <td key={game.id}>
            <Cell
              row={row}
              game={game}
              cell={row.cells[column]}
              address={playable && dailyAddress(game.id, playable)}
            />
          </td>
        ))}
        <td className="table-points">{row.points}</td>
      </tr>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Who has played what on one day, in the order of that week's points. */
export function Grid({
  view,
  today,
}: {
  readonly view: MemberView;
  readonly today: string;
}): ReactNode {
  const shown = useDeferredValue(Infinity, FIRST_ROWS);
  return (
    <table className="table-grid" aria-labelledby="table-day">
      <thead>
        <tr>
          <th scope="col" className="table-place">
            <span className="pl-visually-hidden">{t('place')}</span>
          </th>
          <th scope="col">
            <span className="pl-visually-hidden">{t('member')}</span>
          </th>
          {dailyGames.map(({ id, name, accent }) => (
            <th
              key={id}
              scope="col"
              className="table-game"
              data-parlour-accent={accent}
              title={name}
            >
              <GameMark gameId={id} />
              <span className="pl-visually-hidden">{name}</span>
            </th>
          ))}
          <th scope="col" className="table-points">
            {t('week')}
          </th>
        </tr>
      </thead>
      <tbody>
        {view.rows.slice(0, shown).map((row) => {
          const isYou = row.id === view.you;
          const playable = isYou && view.day === today ? today : undefined;
          return <Row key={row.id} row={row} isYou={isYou} playable={playable} />;
        })}
      </tbody>
    </table>
  );
}
