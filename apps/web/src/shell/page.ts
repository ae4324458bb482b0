import type { ComponentType } from 'react';
import type { GameEntry } from '../catalog/entry.ts';

/** What each page.tsx exports as `page`. Its folder's name is its address. */
export interface Page {
  readonly title: string;
  readonly description: string;
  readonly accent?: GameEntry['accent'];
  /** The link in the header that leads here, if one does. */
  readonly section?: 'daily' | 'stats' | 'create' | 'settings';
  /** Everything inside `<main>`, with one h1. */
  /** It is no use until it has started, so on a first visit its scripts come before the font. */
  readonly scriptsFirst?: boolean;
  readonly Content: ComponentType;
}
