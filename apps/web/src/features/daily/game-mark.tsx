import { Check, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import './game-mark.css';
import { dailyGames } from './set.ts';

interface GameMarkProps {
  readonly gameId: string;
  readonly done?: boolean;
}

/** A game's emblem on a tile of the surrounding accent. Its size is the font's. */
export function GameMark({ gameId, done }: GameMarkProps): ReactNode {
  const { Icon = Puzzle } = dailyGames.find(({ id }) => id === gameId) ?? {};
  return (
    <span className="game-mark" data-done={done || undefined}>
      <Icon />
      {done && <Check className="game-mark-tick" strokeWidth={4} />}
    </span>
  );
}
