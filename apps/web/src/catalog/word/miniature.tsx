import { TileRack } from '@parlour/ui';
import '@parlour/ui/styles/tile-rack.css';
import type { CSSProperties, ReactNode } from 'react';

const SIZE = { width: '88cqw', '--pl-rack-height': '44cqw' } as CSSProperties;

export function WordMiniature(): ReactNode {
  return <TileRack letters={['w', null, 'r', 'd', 's']} style={SIZE} />;
}
