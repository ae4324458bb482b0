import { TileRack } from '@parlour/ui';
import '@parlour/ui/styles/tile-rack.css';
import type { CSSProperties, ReactNode } from 'react';
import { portalText } from '../../shell/text.ts';

const t = portalText('catalog/word');

const LETTERS = Array.from(t('miniature'), (char) => (char === '_' ? null : char));
const SIZE = { width: '88cqw', '--pl-rack-height': '44cqw' } as CSSProperties;

export function WordMiniature(): ReactNode {
  return <TileRack letters={LETTERS} style={SIZE} />;
}
