import { useSyncExternalStore } from 'react';
import { today, watchClock } from '../platform/clock.ts';
import { portalText } from './text.ts';

const t = portalText('shell');

/** The local date, as it changes; `null` in the prerendered page. */
export function useToday(): string | null {
  return useSyncExternalStore(watchClock, today, () => null);
}

const STYLES = {
  short: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { day: 'numeric', month: 'long', year: 'numeric' },
  weekday: { weekday: 'long', day: 'numeric', month: 'long' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export function formatDate(date: string, style: keyof typeof STYLES = 'long'): string {
  return t.date(new Date(date), { ...STYLES[style], timeZone: 'UTC' });
}
