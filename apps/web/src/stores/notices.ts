import { create } from 'zustand';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

export const useNotices = create<readonly Notice[]>(() => []);

const told = new Set<string>();

/** Shows a quiet notice below the page. The same text is shown once only. */
export function notify(text: string, action?: Notice['action']): void {
  if (told.has(text)) return;
  told.add(text);
  useNotices.setState((notices) => [...notices, { text, action }], true);
}

export function dismiss(notice: Notice): void {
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
