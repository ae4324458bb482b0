import { GAME_IDS } from '../catalog/ids.ts';

/** Each is a folder of `pages/` whose `page.tsx` exports `page`, and the page's address. */
export const PAGE_NAMES = [
  'home',
  ...GAME_IDS,
  'daily',
  'stats',
  'create',
  'report',
  'print',
  'host',
  'join',
  'settings',
  'not-found',
] as const;

export type PageName = (typeof PAGE_NAMES)[number];

/** A page's address within its language; `null` for the page that answers any unknown one. */
export function pathOf(name: PageName): string | null {
  if (name === 'not-found') return null;
  return name === 'home' ? '' : `${name}/`;
}
