import type { MouseEvent, ReactNode } from 'react';
import { needsHelp, type Standing } from '../../features/class/gradebook.ts';
import { ownId } from '../../features/class/records.ts';
import { href } from '../../platform/address.ts';
import { caseOf, portalText } from '../../shell/text.ts';

const t = portalText('class');

/** A screen of this page: the classes, a class, its register, one pupil or one assignment. */
interface Screen {
  readonly id?: string;
  readonly view?: 'pupils';
  readonly pupil?: string;
  readonly work?: string;
}

const addressOf = (screen: Screen): string => {
  const query = new URLSearchParams(
    Object.entries(screen).map(([name, id]: [string, string]) => [name, ownId(id)]),
  );
  return href(`class/${String(query) && '?'}${String(query)}`);
};

/** Shows another screen without loading the page, and with it a year's marks, again. */
export function go(screen: Screen): void {
  history.pushState(null, '', addressOf(screen));
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
  document.querySelector('main')?.focus({ preventScroll: true });
}

export function Link({
  to,
  children,
}: {
  readonly to: Screen;
  readonly children: ReactNode;
}): ReactNode {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  }
  return (
    <a href={addressOf(to)} onClick={follow}>
      {children}
    </a>
  );
}

interface HeadProps {
  readonly title: string;
  readonly back?: readonly [to: Screen, name: string];
  readonly children?: ReactNode;
}

export function Head({ title, back, children }: HeadProps): ReactNode {
  return (
    <div className="class-head">
      {back && (
        <p className="class-back">
          <Link to={back[0]}>{back[1]}</Link>
        </p>
      )}
      <h1 dir="auto">{title}</h1>
      {children}
    </div>
  );
}

export const percent = (share: number | undefined): string =>
  share === undefined ? '' : t('percent', { share: Math.round(share * 100) });

/** The `data-status` that colours a score. */
export const statusOf = (standing: Standing): string =>
  needsHelp(standing) ? 'low' : standing.status;

/** "8 of 10", "Begun", "Missing" or "To do". */
export function describeStanding({ status, first }: Standing): string {
  return status === 'done' && first
    ? t('outOf', { score: first.score, total: first.total })
    : t('status', { status: caseOf(status) });
}
