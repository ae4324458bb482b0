import { replay, type Playthrough } from '@parlour/core';
import { word, type WordTypes } from '@parlour/core/word';
import type { ReactNode } from 'react';
import { Position } from './position.tsx';
import { progress } from './wording.ts';

export function Review({
  playthrough,
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  const views = replay(word, playthrough.deal, playthrough.actions).slice(1).map(word.view);
  return (
    <div className="stack">
      <Position view={word.view(playthrough.state)} />
      <ol>
        {views.map((view) => (
          <li key={view.tried.length}>{progress(view)}</li>
        ))}
      </ol>
    </div>
  );
}
