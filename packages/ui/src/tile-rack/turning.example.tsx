import { Button, TileRack } from '@parlour/ui';
import { useState, type ReactNode } from 'react';

export default function TurningTiles(): ReactNode {
  const [found, setFound] = useState(false);
  const letters = 'banana'.split('').map((letter) => (found && letter === 'a' ? letter : null));
  return (
    <>
      <TileRack letters={letters} />
      <Button onClick={() => setFound(!found)}>{found ? 'Hide the A' : 'Find the A'}</Button>
    </>
  );
}
