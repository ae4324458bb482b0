import { create } from 'zustand';

interface Announcement {
  readonly id: number;
  readonly text: string;
}

export const useAnnouncement = create<Announcement | null>(() => null);

/** Says something to a screen reader, once. An empty text withdraws what was last said. */
export function announce(text: string): void {
  useAnnouncement.setState((last) => ({ id: (last?.id ?? 0) + 1, text }), true);
}
