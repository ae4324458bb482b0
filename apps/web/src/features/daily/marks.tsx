import type { Medal } from '@parlour/core/daily';
import {
  Check,
  Dices,
  Disc,
  Ellipsis,
  Minus,
  Puzzle,
  Quote,
  SpellCheck,
  WholeWord,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import './marks.css';
import type { DailyState } from './progress.ts';

/** Medals differ by shape as well as by colour: a star, a diamond and a dot. */
const EMBLEMS: Readonly<Record<Medal, string>> = {
  gold: 'm16 6.5 2.8 6 6.5.8-4.8 4.5 1.3 6.5-5.8-3.2-5.8 3.2 1.3-6.5-4.8-4.5 6.5-.8z',
  silver: 'm16 8 6.5 8-6.5 8-6.5-8z',
  bronze: 'M16 11.5a4.5 4.5 0 0 1 0 9 4.5 4.5 0 0 1 0-9',
};

/** A picture of a medal, as large as the font. The words for it belong beside it. */
export function MedalIcon({ medal }: { readonly medal: Medal }): ReactNode {
  return (
    <svg className="medal" data-medal={medal} viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="15" />
      <circle cx="16" cy="16" r="12" />
      <path d={EMBLEMS[medal]} />
    </svg>
  );
}

const ICONS: Readonly<Record<string, LucideIcon>> = {
  proverb: Quote,
  word: WholeWord,
  'shut-the-box': Dices,
  simon: Disc,
  spell: SpellCheck,
};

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
  const [, Icon = Puzzle] = Object.entries(ICONS).find(([id]) => id === gameId) ?? [];
  return (
    <span className="game-mark" data-done={(state !== 'new' && state !== 'begun') || undefined}>
      <Icon />
      <Badge state={state} />
    </span>
  );
}
