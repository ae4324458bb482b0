import { medalPoints } from '@parlour/core/daily';
import { Flame } from 'lucide-react';
import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import { minutesToMidnight, watchClock } from '../../platform/clock.ts';
import { useToday } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';
import '../results/panel.css';
import './finale.css';
import { GameMark } from './marks.tsx';
import { describeResult, stateName, stateOf, type DailyState } from './progress.ts';
import { dailyAddress, dailyGames } from './set.ts';
import { medalIn, ShareDay, TableOffer, type DayProps } from './share.tsx';

const t = portalText('daily/results');

export function Countdown(): ReactNode {
  const left = useSyncExternalStore(watchClock, minutesToMidnight, () => 0);
  return (
    <p className="small-print daily-countdown" role="timer">
      {left > 0 && t('nextFour', { hours: Math.floor(left / 60), minutes: left % 60 })}
    </p>
  );
}

function headline(states: readonly DailyState[]): string {
  if (states.every((state) => state === 'gold')) return t('allGold');
  const medals = states.filter((state) => state !== 'none' && state !== 'finished').length;
  return t('medalCount', { medals });
}

/** A row of the card, as it is shared. */
function Squares({ filled }: { readonly filled: number }): ReactNode {
  return (
    <span className="finale-squares">
      {Array.from({ length: medalPoints('gold') }, (_, n) => (
        <span key={n} data-filled={n < filled || undefined} />
      ))}
    </span>
  );
}

/** A day whose four games are all finished: its card, the streak and the ways to share it. */
export function Finale(props: DayProps): ReactNode {
  const { day, progress, recaps } = props;
  const isToday = useToday() === day;
  return (
    <div className="finale" data-parlour-accent="yellow">
      <p className="finale-headline">
        {headline(dailyGames.map(({ id }) => stateOf(progress, id, day)))}
      </p>
      <ul>
        {dailyGames.map(({ id, name, short, accent }, place) => {
          const [result, state] = [progress.resultOf(id, day), stateOf(progress, id, day)];
          return (
            <li key={id} data-parlour-accent={accent} style={{ '--place': place } as CSSProperties}>
              <GameMark gameId={id} state={state} />
              <div>
                <a href={dailyAddress(id, day)} aria-label={t('view', { game: name })}>
                  {short}
                </a>
                <p className="small-print">{result && describeResult(recaps[id], result)}</p>
              </div>
              <p className="finale-score">
                {result?.medal && <Squares filled={medalPoints(medalIn(result))} />}
                {stateName(state)}
              </p>
            </li>
          );
        })}
      </ul>
      {isToday && progress.current > 0 && (
        <p className="finale-streak">
          <Flame size={22} />
          {t('streak', { days: progress.current })}
        </p>
      )}
      <ShareDay {...props} isPrimary />
      {isToday && <TableOffer />}
      {isToday && <Countdown />}
    </div>
  );
}
