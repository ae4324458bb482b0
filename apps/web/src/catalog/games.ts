import type { GameEntry } from './entry.ts';

/** The games, in the order shown. Each is the name of a folder here. */
const ORDER = ['proverb', 'word', 'shut-the-box', 'simon'];

const entries = import.meta.glob<GameEntry>('./*/entry.ts', { eager: true, import: 'entry' });

export const games: readonly GameEntry[] = ORDER.flatMap((id) => entries[`./${id}/entry.ts`] ?? []);
