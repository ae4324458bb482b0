import type { ReactNode } from 'react';

export default function ButtonLink(): ReactNode {
  return (
    <a className="pl-button" data-variant="primary" href="#play">
      Play
    </a>
  );
}
