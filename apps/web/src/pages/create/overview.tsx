import { useId, useState, type ReactNode } from 'react';
import type { ListEntry, ListGame } from '../../features/lists/list.ts';
import './overview.css';
import { t } from './text.ts';

interface OverviewProps {
  readonly game: ListGame;
  readonly entries: readonly ListEntry[];
}

/** Only one page is drawn, so that typing in a list of thousands stays quick. */
const PAGE_SIZE = 200;

/** The entries and clues at a glance, so that a bad one far down is seen before it is shared. */
export function Overview({ game, entries }: OverviewProps): ReactNode {
  const headingId = useId();
  const [wanted, setWanted] = useState(0);
  if (entries.length < 2) return null;
  const pages = Math.ceil(entries.length / PAGE_SIZE);
  const start = Math.min(wanted, pages - 1) * PAGE_SIZE;
  const shown = entries.slice(start, start + PAGE_SIZE);
  const range = (page: number): string =>
    t('range', {
      first: page * PAGE_SIZE + 1,
      last: Math.min((page + 1) * PAGE_SIZE, entries.length),
    });
  const isWide = game === 'proverb' || shown.some(({ clue }) => clue);

  return (
    <div className="overview">
      <div className="overview-head">
        <h2 id={headingId}>{t('all', { game })}</h2>
        {pages > 1 && (
          <div className="field">
            <select
              aria-label={t('which', { game })}
              value={start / PAGE_SIZE}
              onChange={({ target }) => setWanted(target.selectedIndex)}
            >
              {Array.from({ length: pages }, (_, page) => (
                <option key={page} value={page}>
                  {range(page)}
                </option>
              ))}
            </select>
          </div>
        )}
      </div>
      {/* The key makes each page start at its top. */}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It takes the focus so that the keyboard can scroll it. */}
      <section key={start} aria-labelledby={headingId} tabIndex={0}>
        <ol start={start + 1} data-wide={isWide ? '' : undefined} translate="no">
          {shown.map(({ text, clue }, at) => (
            <li key={at}>
              <span aria-hidden="true">{start + at + 1}</span>
              <p>
                <b>{text}</b> {clue && <span>{clue}</span>}
              </p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
