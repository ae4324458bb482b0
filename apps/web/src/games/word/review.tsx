import type { Playthrough } from '@parlour/core';
import { word, type WordTypes } from '@parlour/core/word';
import type { ReactNode } from 'react';
import { useLoaded } from '../../shell/use-loaded.ts';
import { NOT_LOADED } from '../../shell/notify.ts';
import { Position } from './position.tsx';

const loadGuesses = (): Promise<typeof import('./guess-table.tsx')> => import('./guess-table.tsx');

export function Review({
  playthrough,
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  const loaded = useLoaded(loadGuesses);
  return (
    <div className="stack">
      <Position view={word.view(playthrough.state)} />
      {loaded === 'failed' ? (
        <p>{NOT_LOADED}</p>
      ) : (
        loaded && <loaded.GuessTable playthrough={playthrough} />
      )}
    </div>
  );
}
