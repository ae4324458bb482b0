import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import './pack-list.css';
import { packs } from './packs.ts';

interface PackListProps {
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

export function PackList({ chosen, onChoose }: PackListProps): ReactNode {
  return (
    <div className="stack">
      <p className="soft">Changing pack deals a new proverb.</p>
      <div className="proverb-packs">
        {packs.map(({ id, theme, proverbs }) => (
          <Button
            key={id}
            variant={id === chosen ? 'primary' : 'secondary'}
            aria-current={id === chosen}
            aria-label={`${theme}, ${proverbs.length} proverbs`}
            onClick={() => onChoose(id)}
          >
            <span>{theme}</span> <small>{proverbs.length}</small>
          </Button>
        ))}
      </div>
    </div>
  );
}
