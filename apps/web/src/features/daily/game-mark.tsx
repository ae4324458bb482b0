import { Check, Ellipsis, Minus, Puzzle, SpellCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import './game-mark.css';
import { MedalIcon } from './medal.tsx';
import { dailyGames } from './set.ts';
import type { DailyState } from './state.ts';

interface GameMarkProps {
  readonly gameId: string;
  readonly state?: DailyState;
}

function Badge({ state }: { readonly state: DailyState }): ReactNode {
  if (state === 'new') return null;
  if (state === 'begun') return <Ellipsis className="game-mark-badge" strokeWidth={4} />;
  if (state === 'finished') return <Check className="game-mark-badge" strokeWidth={4} />;
  if (state === 'none') return <Minus className="game-mark-badge" strokeWidth={4} />;
  return <MedalIcon medal={state} />;
}

/** A game's emblem on a tile of the surrounding accent. Its size is the font's. */
export function GameMark({ gameId, state = 'new' }: GameMarkProps): ReactNode {
  const { Icon = gameId === 'spell' ? SpellCheck : Puzzle } =
    dailyGames.find(({ id }) => id === gameId) ?? {};
  return (
    <span className="game-mark" data-done={(state !== 'new' && state !== 'begun') || undefined}>
      <Icon />
      <Badge state={state} />
    </span>
  );
}
