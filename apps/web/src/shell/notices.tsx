import { Button } from '@parlour/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { storageProblems, type StorageProblem } from '../storage/record.ts';
import { portalText } from './text.ts';

const t = portalText('shell');

export interface Notice {
  readonly kind: 'warning' | 'news';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** The language of its text and action, if not the page's. */
  readonly lang?: string;
  readonly autoDismiss?: boolean;
}

const AUTO_DISMISS_MS = 6000;

export const useNotices = create<readonly Notice[]>(() => []);

/** News is told once a page, however often it is found out. */
const toldNews = new Set<string>();

function show(notice: Notice): void {
  if (useNotices.getState().some(({ text }) => text === notice.text)) return;
  useNotices.setState((notices) => [...notices, notice], true);
  if (notice.autoDismiss) setTimeout(() => dismiss(notice), AUTO_DISMISS_MS);
}

/** Shows a warning above the page. If it is still showing, a screen reader hears it again. */
export function notify(text: string, action?: Notice['action']): void {
  if (useNotices.getState().some((notice) => notice.text === text)) announce(text);
  show({ kind: 'warning', text, action });
}

/** Shows news below the page, so that nothing moves under the player's finger. */
export function showNews(text: string, action?: Notice['action'], lang?: string): void {
  if (toldNews.has(text)) return;
  toldNews.add(text);
  show({ kind: 'news', text, action, lang, autoDismiss: !action });
}

function dismiss(notice: Notice): void {
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);
}

function showProblems(
  problems: readonly StorageProblem[],
  known: readonly StorageProblem[] = [],
): void {
  for (const problem of problems.slice(known.length))
    notify(problem === 'erased' ? t('erased') : t('storageProblem', { problem }));
}

// The settings are read, and may be found damaged, before this module runs.
showProblems(storageProblems.getState());
storageProblems.subscribe(showProblems);

/**
 * Says that a download failed, and offers a reload. Some browsers remember a failed download of a
 * script until the page is loaded again.
 */
export function reportNotLoaded(): void {
  notify(t('notLoaded'), { label: t('reload'), run: () => location.reload() });
}

const LABELS = { warning: t('notices'), news: t('updates') };

export function Notices({ kind }: Pick<Notice, 'kind'>): ReactNode {
  const notices = useNotices().filter((notice) => notice.kind === kind);
  return (
    <aside className="notices" data-kind={kind} aria-label={LABELS[kind]} aria-live="polite">
      {notices.map((notice) => (
        <div
          key={notice.text}
          className="notice"
          data-offer={notice.lang}
          data-passing={notice.autoDismiss ? '' : undefined}
        >
          <p lang={notice.lang}>{notice.text}</p>
          {notice.action && (
            <Button variant="secondary" lang={notice.lang} onClick={notice.action.run}>
              {notice.action.label}
            </Button>
          )}
          {!notice.autoDismiss && (
            <Button
              variant="quiet"
              shape="icon"
              aria-label={t('dismiss')}
              onClick={() => dismiss(notice)}
            >
              <X />
            </Button>
          )}
        </div>
      ))}
    </aside>
  );
}

interface Announcement {
  readonly id: number;
  readonly text: string;
}

export const useAnnouncement = create<Announcement | null>(() => null);

/** Says something to a screen reader, once. An empty text withdraws what was last said. */
export function announce(text: string): void {
  useAnnouncement.setState((last) => ({ id: (last?.id ?? 0) + 1, text }), true);
}
