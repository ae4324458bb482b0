import { useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import type { GameEntry } from '../../games/entry.ts';
import { href } from '../../platform/address.ts';
import { watchStorage } from '../../platform/storage.ts';
import { ErrorBoundary } from '../../shell/error-boundary.tsx';
import { isUnderWay } from '../../storage/under-way.ts';

const miniatures = import.meta.glob<ComponentType>('../../games/*/miniature.tsx', {
  eager: true,
  import: 'Miniature',
});

/** A page with more than one game says which it would open on, by that game's id. */
const openings = import.meta.glob<() => string>('../../games/*/opens-on.ts', {
  eager: true,
  import: 'opensOn',
});

export function GameCard({ entry }: { readonly entry: GameEntry }): ReactNode {
  const { id, name, line, accent } = entry;
  const Miniature = miniatures[`../../games/${id}/miniature.tsx`];
  const underWay = useSyncExternalStore(
    watchStorage,
    () => isUnderWay(openings[`../../games/${id}/opens-on.ts`]?.() ?? id, { kind: 'free' }),
    () => false,
  );

  return (
    <li className="game-card" data-parlour-accent={accent}>
      <div className="game-card-stage" inert aria-hidden="true">
        <ErrorBoundary fallback={null}>{Miniature && <Miniature />}</ErrorBoundary>
      </div>
      <h2>{name}</h2>
      <p className="soft">{line}</p>
      <a href={href(`${id}/`)} aria-label={`${underWay ? 'Resume' : 'Play'} ${name}`}>
        <span className="pl-button" data-variant="primary">
          {underWay ? 'Resume' : 'Play'}
        </span>
      </a>
    </li>
  );
}
