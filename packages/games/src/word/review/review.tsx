import type { Playthrough } from '@parlour/core';
import { word, type WordTypes } from '@parlour/core/word';
import type { ReactNode } from 'react';
import { GuessTable } from './guess-table.tsx';
import { Position } from './position.tsx';

export function Review({
  playthrough,
}: {
  readonly playthrough: Playthrough<WordTypes>;
}): ReactNode {
  return (
    <div className="stack">
      <Position view={word.view(playthrough.state)} />
      <GuessTable playthrough={playthrough} />
    </div>
  );
}
