import type { ReactNode } from 'react';
import { href } from '../../platform/address.ts';

/** Draws the `<link>` of a message that leads to backups. */
export const backupLink = (words: ReactNode): ReactNode => (
  <a href={href('settings/#backup')}>{words}</a>
);
