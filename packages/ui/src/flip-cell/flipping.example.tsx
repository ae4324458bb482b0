import { FlipCell, type FlipCellProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

export default function FlippingCell(props: Pick<FlipCellProps, 'char' | 'delay'>): ReactNode {
  const [shown, setShown] = useState(false);
  return <FlipCell {...props} kind={shown ? 'shown' : 'hidden'} onFlip={() => setShown(true)} />;
}
