import { create } from 'zustand';
import { storageProblems, type StorageProblem } from '../storage/problems.ts';
import { t } from './text.ts';

export interface Notice {
  readonly kind: 'warning' | 'news';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** The language of its text and action, if not the page's. */
  readonly lang?: string;
  /** It goes by itself. */
  readonly isPassing?: boolean;
}

const PASSING_MS = 6000;

export const useNotices = create<readonly Notice[]>(() => []);

const told = new Set<string>();

function show(notice: Notice): void {
  if (told.has(notice.text)) return;
  told.add(notice.text);
  useNotices.setState((notices) => [...notices, notice], true);
  if (notice.isPassing) setTimeout(() => dismiss(notice), PASSING_MS);
}

/** Shows a warning above the page. One with nothing to act on is shown once only. */
export function notify(text: string, action?: Notice['action']): void {
  show({ kind: 'warning', text, action });
}

/** Shows news below the page, where it moves nothing under a player's finger. */
export function mention(text: string, action?: Notice['action']): void {
  show({ kind: 'news', text, action, isPassing: !action });
}

/** Shows an offer in another language above the page, where its reader will see it. */
export function offerIn(lang: string, text: string, action: Notice['action']): void {
  show({ kind: 'warning', lang, text, action });
}

export function dismiss(notice: Notice): void {
  if (notice.kind === 'warning' && notice.action) told.delete(notice.text);
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);
}

function tellOf(problems: readonly StorageProblem[]): void {
  for (const problem of problems) notify(t('storageProblem', { problem }));
}

// The settings are read, and may be found damaged, before this module runs.
tellOf(storageProblems.getState());
storageProblems.subscribe(tellOf);

/** Some browsers remember a failed download of a script until the page is loaded again. */
export function reportNotLoaded(): void {
  notify(t('notLoaded'), { label: t('reload'), run: () => location.reload() });
}

export const reportRoundErased = (): void => notify(t('roundErased'));
