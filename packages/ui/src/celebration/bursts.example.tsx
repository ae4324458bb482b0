import { Button, Celebration } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

export default function Bursts({ contained }: { readonly contained?: boolean }): ReactNode {
  const [bursts, setBursts] = useState(0);
  return (
    <div style={{ position: 'relative', height: '20rem', maxWidth: '24rem' }}>
      <Button onClick={() => setBursts(bursts + 1)}>Again</Button>
      <Celebration key={bursts} contained={contained} />
    </div>
  );
}
