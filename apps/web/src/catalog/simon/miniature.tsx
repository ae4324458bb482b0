import { SimonWheel } from '@parlour/ui';
import '@parlour/ui/styles/simon-wheel.css';
import type { ReactNode } from 'react';
import './miniature.css';

export function SimonMiniature(): ReactNode {
  return (
    <div className="simon-miniature">
      <SimonWheel lit="red" progress={{ done: 3, total: 5 }} />
    </div>
  );
}
