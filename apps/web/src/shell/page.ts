import type { GameDefinition } from '@parlour/games/kit';
import type { ComponentType, ReactNode } from 'react';

/** What each page.tsx exports as `page`. */
export interface Page {
  readonly title: string;
  readonly description: string;
  readonly accent?: GameDefinition['accent'];
  /** The link in the header that leads here, if one does. */
  readonly section?: 'daily' | 'stats' | 'create' | 'settings';
  /** A game is no use until it has started, so on a first visit its scripts come before the font. */
  readonly isGame?: boolean;
  /** A CSS selector for links that Chrome may load unseen, once their pages are on the device. */
  readonly likelyLinks?: string;
  /** One more control for the footer. */
  readonly footerAction?: ReactNode;
  /** Everything inside `<main>`, with one h1. */
  readonly Content: ComponentType;
}
