import { useId, useState, type ReactNode } from 'react';
import { MAX_COLUMNS } from '../../features/lists/reading/entries.ts';
import type { Columns, ReadRow } from '../../features/lists/reading/reading.ts';
import { Choice } from '../../shell/choice.tsx';
import { portalText } from '../../shell/text.ts';
import './editor.css';
import { withRow, type ReadingProps } from './findings.tsx';
import { shorten } from './wording.ts';

const t = portalText('pages/create');

type Role = 'entry' | 'clue' | 'unused';

/** Only one page is drawn, so that typing in a list of thousands stays quick. */
const PAGE_SIZE = 100;

function roleOf({ entryColumn, clueColumn }: Columns, column: number): Role {
  if (entryColumn === 'all' || entryColumn === column) return 'entry';
  return clueColumn === column ? 'clue' : 'unused';
}

/** Giving the entries' role to the clues' column, or the other way round, swaps the two. */
function withRole(columns: Columns, column: number, role: Role, all: number[]): Columns {
  const { entryColumn, clueColumn } = columns;
  const other =
    (clueColumn === column ? null : clueColumn) ?? all.find((at) => at !== column) ?? column;
  const entry = entryColumn === 'all' || entryColumn === column ? other : entryColumn;
  if (role === 'entry')
    return { entryColumn: column, clueColumn: clueColumn === column ? entry : clueColumn };
  const keepsClue = clueColumn !== column && clueColumn !== entry;
  return {
    entryColumn: entry,
    clueColumn: role === 'clue' ? column : keepsClue ? clueColumn : null,
  };
}

/** The rows as they were read. The user can say what each column is, and which rows to leave out. */
export function Table({
  read,
  game,
  chosen,
  onChoose,
  language,
}: ReadingProps & { readonly language: string }): ReactNode {
  const headingId = useId();
  const [wanted, setWanted] = useState(0);
  const { rows, reading, questions, refusals } = read;
  const pages = Array.from({ length: Math.ceil(rows.length / PAGE_SIZE) }, (_, page) => {
    const range = {
      first: page * PAGE_SIZE + 1,
      last: Math.min((page + 1) * PAGE_SIZE, rows.length),
    };
    return [page, t('range', range)] as const;
  });
  const page = Math.min(wanted, pages.length - 1);
  const shown = rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const isRun = reading.entryColumn === 'all';
  const filled = [...Array(MAX_COLUMNS).keys()].filter(
    (at) => at === reading.entryColumn || shown.some(({ cells, isKept }) => isKept && cells[at]),
  );
  const columns = isRun ? [0] : filled;
  // Clues that came from brackets have no column of their own.
  const addsClues =
    !columns.includes(reading.clueColumn ?? -1) &&
    shown.some(({ candidates }) => candidates.some(({ clue }) => clue));
  const doubted = new Set(questions.map((question) => question.kind === 'row' && question.row));
  const refused = new Set(refusals.map(({ line, text }) => `${line} ${text}`));

  function cell(row: ReadRow, role: Role, column: number): ReactNode {
    const texts = row.candidates.map(({ text, clue }) => (role === 'entry' ? text : clue));
    const isRead = row.isKept && role !== 'unused';
    const written = row.isPair ? '' : row.cells[column];
    const Tag = row.candidates.every(({ line, text }) => refused.has(`${line} ${text}`))
      ? 's'
      : 'span';
    return (
      <td
        key={column}
        data-role={isRead ? role : 'unused'}
        dir="auto"
        lang={role === 'entry' ? language : undefined}
      >
        {isRead ? (
          <Tag>{shorten(texts.filter(Boolean).join(' · '), 5000)}</Tag>
        ) : (
          shorten((isRun && column === 0 ? row.text : written) ?? '', 200)
        )}
      </td>
    );
  }

  function heading(column: number): ReactNode {
    if (columns.length === 1) return t('role', { game, role: 'entry' });
    return (
      <span className="field">
        <select
          aria-label={t('column', { column: column + 1 })}
          value={roleOf(reading, column)}
          onChange={({ target }) =>
            onChoose({ ...chosen, ...withRole(reading, column, target.value as Role, columns) })
          }
        >
          {(['entry', 'clue', 'unused'] as const).map((role) => (
            <option key={role} value={role}>
              {t('role', { game, role })}
            </option>
          ))}
        </select>
      </span>
    );
  }

  return (
    <div className="rows">
      <div className="rows-head">
        <h2 id={headingId}>{t('all', { game })}</h2>
        {pages.length > 1 && (
          <Choice label={t('whichRows')} options={pages} value={page} onChange={setWanted} />
        )}
      </div>
      {/* The key makes each page start at its top. */}
      <section key={page} aria-labelledby={headingId}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('keepColumn')}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {heading(column)}
                </th>
              ))}
              {addsClues && <th scope="col">{t('role', { game, role: 'clue' })}</th>}
            </tr>
          </thead>
          <tbody translate="no">
            {shown.map((row, at) => (
              <tr
                key={at}
                data-doubted={doubted.has(row) || undefined}
                data-kept={row.isKept || undefined}
              >
                <td>
                  <label className="create-check">
                    <input
                      type="checkbox"
                      aria-label={t('keepLine', {
                        line: row.line,
                        text: shorten(row.text),
                        doubted: String(doubted.has(row)),
                      })}
                      checked={row.isKept}
                      onChange={() => onChoose(withRow(chosen, row, !row.isKept))}
                    />
                    <span aria-hidden="true">{doubted.has(row) ? `${row.line}?` : row.line}</span>
                  </label>
                </td>
                {columns.map((column) => cell(row, roleOf(reading, column), column))}
                {addsClues && cell(row, 'clue', -1)}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
