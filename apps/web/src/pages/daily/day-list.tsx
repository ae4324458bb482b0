import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { GameMark } from '../../features/daily/game-mark.tsx';
import { useUnderWay, type Progress } from '../../features/daily/progress.ts';
import { dailyAddress, dailyGames, type DailyGame } from '../../features/daily/set.ts';
import { shareText } from '../../features/daily/share-text.ts';
import { href } from '../../platform/address.ts';
import { ShareButton } from '../../shell/share-button.tsx';

interface DayProps {
  /** `null` in the prerendered page. */
  readonly day: string | null;
  readonly progress: Progress | undefined;
}

function Row({ game, day, progress }: DayProps & { readonly game: DailyGame }): ReactNode {
  const result = day ? progress?.resultOf(game.id, day) : undefined;
  const underWay = useUnderWay(game.id, day);
  const verb = result ? 'View' : underWay ? 'Resume' : 'Play';
  return (
    <li data-parlour-accent={game.accent}>
      <GameMark gameId={game.id} done={result !== undefined} />
      <div>
        <p className="day-name">{game.name}</p>
        <p className="small-print">
          {result ? `${result.outcome}${result.helped ? ', with help' : ''}` : game.note}
        </p>
      </div>
      {day ? (
        <a href={dailyAddress(game.id, day)} aria-label={`${verb} ${game.name}`}>
          <span className="pl-button" data-variant={result ? 'secondary' : 'primary'}>
            {verb}
          </span>
        </a>
      ) : (
        <button type="button" className="pl-button" disabled>
          Play
        </button>
      )}
    </li>
  );
}

export function DayList(props: DayProps): ReactNode {
  return (
    <ul className="day-list">
      {dailyGames.map((game) => (
        <Row key={game.id} game={game} {...props} />
      ))}
    </ul>
  );
}

/** `streak` is given for today only, whose link needs no date. */
export function ShareDay({
  day,
  progress,
  streak,
}: DayProps & { readonly streak?: number }): ReactNode {
  const text = day && progress ? shareText(progress, day, streak) : undefined;
  const path = streak === undefined ? `daily/?day=${day}` : 'daily/';
  return (
    <ShareButton
      className="day-share"
      disabled={!text}
      text={text}
      url={text && new URL(href(path), location.href).href}
    >
      <Share2 size={18} />
      Share results
    </ShareButton>
  );
}
