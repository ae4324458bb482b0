import { NumberCard, type NumberCardProps } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

export default function TurningCard(props: Pick<NumberCardProps, 'value' | 'hinted'>): ReactNode {
  const [flipped, setFlipped] = useState(false);
  return (
    <NumberCard
      {...props}
      state={flipped ? 'flipped' : 'open'}
      onClick={() => setFlipped(!flipped)}
    />
  );
}
