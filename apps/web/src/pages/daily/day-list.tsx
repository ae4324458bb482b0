import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { GameMark } from '../../features/daily/game-mark.tsx';
import { useUnderWay, type Progress } from '../../features/daily/progress.ts';
import { dailyAddress, dailyGames, type DailyGame } from '../../features/daily/set.ts';
import { shareText } from '../../features/daily/share-text.ts';
import { href } from '../../platform/address.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { describeOutcome } from '../../features/results/describe.ts';
import type { Recaps } from '../../features/results/use-recaps.ts';
import { t } from './text.ts';

interface DayProps {
  /** `null` in the prerendered page. */
  readonly day: string | null;
  readonly progress: Progress | undefined;
  readonly recaps: Recaps | undefined;
}

function Row({ game, day, progress, recaps }: DayProps & { readonly game: DailyGame }): ReactNode {
  const result = day ? progress?.resultOf(game.id, day) : undefined;
  const underWay = useUnderWay(game.id, day);
  const action = underWay ? 'resume' : result ? 'view' : 'play';
  const outcome = result && (recaps ? describeOutcome(recaps[game.id], result.outcome) : '');
  return (
    <li data-parlour-accent={game.accent}>
      <GameMark gameId={game.id} done={result !== undefined} />
      <div>
        <p className="day-name">{game.name}</p>
        <p className="small-print">
          {outcome && result.helped ? t('withHelp', { outcome }) : (outcome ?? game.note)}
        </p>
      </div>
      {day ? (
        <a
          href={dailyAddress(game.id, day)}
          aria-label={t('actionOnGame', { action, game: game.name })}
        >
          <span className="pl-button" data-variant={result ? 'secondary' : 'primary'}>
            {t('action', { action })}
          </span>
        </a>
      ) : (
        <button type="button" className="pl-button" disabled>
          {t('action', { action: 'play' })}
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
  recaps,
  streak,
}: DayProps & { readonly streak?: number }): ReactNode {
  const text = day && progress && recaps ? shareText(progress, recaps, day, streak) : undefined;
  const path = streak === undefined ? `daily/?day=${day}` : 'daily/';
  return (
    <ShareButton
      className="day-share"
      disabled={!text}
      text={text}
      url={text && new URL(href(path), location.href).href}
    >
      <Share2 size={18} />
      {t('share')}
    </ShareButton>
  );
}
