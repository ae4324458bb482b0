import { Die } from '@parlour/ui';
import type { ReactNode } from 'react';

export default function SixDice({ rolling }: { readonly rolling?: boolean }): ReactNode {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: '1rem' }}>
      {[1, 2, 3, 4, 5, 6].map((value) => (
        <Die key={value} value={value} rolling={rolling} />
      ))}
    </div>
  );
}
