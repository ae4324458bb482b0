import { create } from 'zustand';

export interface Notice {
  readonly kind: 'warning' | 'news';
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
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

export function dismiss(notice: Notice): void {
  if (notice.kind === 'warning' && notice.action) told.delete(notice.text);
  useNotices.setState((notices) => notices.filter((other) => other !== notice), true);
}

const STORAGE_TROUBLE = {
  unsaved: 'Your progress is not being saved: this browser’s storage is blocked or full.',
  damaged: 'Some saved data was damaged and has been set aside. The rest is safe.',
  newer:
    'Some saved data is from a newer version of Parlour and has been left alone. Until you update, that part is not being saved.',
};

export function reportStorage(trouble: keyof typeof STORAGE_TROUBLE): void {
  notify(STORAGE_TROUBLE[trouble]);
}

export const NOT_LOADED =
  'Part of this page could not be loaded. Check your connection, then reload.';

/** Some browsers remember a failed download of a script until the page is loaded again. */
export function reportNotLoaded(): void {
  notify(NOT_LOADED, { label: 'Reload', run: () => location.reload() });
}
