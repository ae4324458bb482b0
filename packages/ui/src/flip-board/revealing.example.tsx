import { Button, FlipBoard, type FlipBoardCell } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

const TEXT = 'Look before you leap'.split('');

export default function RevealingBoard({ ripple }: { readonly ripple?: boolean }): ReactNode {
  const [shown, setShown] = useState<readonly number[]>([]);
  const solved = shown.length === TEXT.length;
  const cells = TEXT.map((char, index): FlipBoardCell =>
    char === ' '
      ? { kind: 'empty' }
      : shown.includes(index)
        ? { kind: 'shown', char }
        : { kind: 'hidden' },
  );
  return (
    <div style={{ display: 'grid', gap: '1rem', justifyItems: 'center', maxWidth: '40rem' }}>
      <FlipBoard
        cells={cells}
        ripple={ripple && solved}
        onFlip={(index) => setShown([...shown, index])}
      />
      <Button onClick={() => setShown(solved ? [] : [...TEXT.keys()])}>
        {solved ? 'Hide' : 'Reveal'}
      </Button>
    </div>
  );
}
