import type { ReactNode } from 'react';
import type { ListGame } from '../../features/lists/list.ts';
import type { ListRead, Reading } from '../../features/lists/reading/reading.ts';
import { t } from './text.ts';

interface ColumnDoubtProps {
  readonly read: ListRead;
  readonly game: ListGame;
  readonly onChoose: (changes: Partial<Reading>) => void;
}

/** Offers the other reading of two unlabelled columns, since the text cannot settle it. */
export function ColumnDoubt({ read, game, onChoose }: ColumnDoubtProps): ReactNode {
  if (!read.doubtfulColumns) return null;
  const [left, right] = read.doubtfulColumns;
  const { entryColumn, bracketsAreClues } = read.reading;
  const usual = { entryColumn: left, clueColumn: right };
  const other: Partial<Reading> =
    game === 'word'
      ? { entryColumn: 'all', clueColumn: null }
      : { entryColumn: right, clueColumn: left };

  return (
    <label className="column-doubt">
      <input
        type="checkbox"
        checked={entryColumn === other.entryColumn}
        onChange={({ target }) =>
          onChoose({ bracketsAreClues, ...(target.checked ? other : usual) })
        }
      />
      <span>{game === 'word' ? t('bothColumns') : t('cluesFirst')}</span>
    </label>
  );
}
