import { Button } from '@parlour/ui';
import type { ComponentType } from 'react';
import type { GameEntry } from '../games/entry.ts';
import { ErrorBoundary } from '../shell/error-boundary.tsx';
import type { Page } from '../shell/page.ts';
import { Crashed } from '../shell/error-page.tsx';
import type { GameStore } from '../stores/game-types.ts';

/** A game's page. A crash leaves a way on, even if the saved round is its cause. */
export function gamePage(
  entry: GameEntry,
  store: Pick<GameStore, 'setAside'>,
  Screen: ComponentType,
): Page {
  const startAfresh = (): void => {
    store.setAside();
    location.reload();
  };
  const crashed = (
    <Crashed>
      <Button variant="secondary" onClick={startAfresh}>
        Start a fresh round
      </Button>
    </Crashed>
  );
  return {
    title: `${entry.name} · Parlour`,
    description: `${entry.line} Free to play, with no ads or accounts.`,
    accent: entry.accent,
    scriptsFirst: true,
    Content: () => (
      <ErrorBoundary fallback={crashed}>
        <Screen />
      </ErrorBoundary>
    ),
  };
}
