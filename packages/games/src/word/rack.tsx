import type { WordView } from '@parlour/core/word';
import { GuessesLeft, TileRack } from '@parlour/ui';
import '@parlour/ui/styles/guesses-left.css';
import '@parlour/ui/styles/tile-rack.css';
import type { ReactNode } from 'react';
import { useHost, useText } from '../kit/host.ts';
import { catalogue } from '../locales/catalogue.ts';
import { describeTiles } from './wording.ts';

/** The word's tiles; empty until there is a view. */
export function Rack({
  view,
  fill,
}: {
  readonly view: WordView | undefined;
  readonly fill?: boolean;
}): ReactNode {
  const host = useHost();
  return (
    <TileRack
      letters={view?.letters ?? []}
      fill={fill}
      missed={view?.missed}
      lang={view?.language ?? undefined}
      dir={view?.direction}
      aria-label={describeTiles(
        { letters: view?.letters ?? [], language: view?.language ?? null },
        host,
      )}
    />
  );
}

/** The guesses left. First letter has only one, and shows no count. */
export function Guesses({ view }: { readonly view: WordView }): ReactNode {
  const t = useText(catalogue('word'));
  if (view.mode === 'first-letter') return null;
  return (
    <GuessesLeft
      left={view.guessesLeft}
      total={view.guessesAllowed}
      labels={{ left: ({ left }) => t('guessesLeftLabel', { left }) }}
    />
  );
}
