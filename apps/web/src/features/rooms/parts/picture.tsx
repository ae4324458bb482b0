import type { ReactNode } from 'react';
import type { GameId } from '../../../catalog/games.ts';
import { miniatures } from '../../../catalog/miniatures.tsx';
import { Tiles } from './tiles.tsx';

interface PictureProps {
  readonly game: string;
  /** During a round, the letters of a picture would be taken for the puzzle. */
  readonly isInPlay?: boolean;
}

/** A game's still picture, which is of no round in particular. */
export function Picture({ game, isInPlay = false }: PictureProps): ReactNode {
  const hasLetters = game === 'word' || game === 'proverb';
  const Miniature = isInPlay && hasLetters ? null : miniatures[game as GameId];
  return (
    <div className="room-picture" inert aria-hidden="true">
      {Miniature ? <Miniature /> : <Tiles text={isInPlay ? '???' : 'abc'} />}
    </div>
  );
}
