import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

export default function SlowButton(): ReactNode {
  const [pending, setPending] = useState(true);
  return (
    <Button
      variant="primary"
      data-pending={pending ? '' : undefined}
      onClick={() => setPending(!pending)}
    >
      Roll Dice
    </Button>
  );
}
