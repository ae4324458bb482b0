import type { ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { portalText } from '../../shell/text.ts';
import { useIsLinked } from '../../storage/link.ts';

const t = portalText('kept');

const LINKS = {
  devices: (words: ReactNode): ReactNode => <a href={href('settings/#devices')}>{words}</a>,
  backup: (words: ReactNode): ReactNode => <a href={href('settings/#backup')}>{words}</a>,
};

/** Says where the player's results are kept, and how to keep them safer. */
export function KeptNote(): ReactNode {
  return useIsLinked() ? t.rich('linked', { devices: LINKS.devices }) : t.rich('alone', LINKS);
}

/** For a browser with no results: how to bring them from another. */
export function ElsewhereNote(): ReactNode {
  return t.rich('elsewhere', LINKS);
}
