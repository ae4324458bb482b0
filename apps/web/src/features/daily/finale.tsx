import { Flame } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useToday } from '../../shell/dates.ts';
import '../results/panel.css';
import { Countdown } from './countdown.tsx';
import './finale.css';
import { GameMark } from './game-mark.tsx';
import { dailyAddress, dailyGames } from './set.ts';
import { ShareDay, type DayProps } from './share-day.tsx';
import { SQUARES } from './share-text.ts';
import { describeResult, stateName, stateOf, type DailyState } from './state.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

function headline(states: readonly DailyState[]): string {
  if (states.every((state) => state === 'gold')) return t('allGold');
  const medals = states.filter((state) => state !== 'none' && state !== 'finished').length;
  return t('medalCount', { medals });
}

/** A row of the card, as it is shared. */
function Squares({ filled }: { readonly filled: number }): ReactNode {
  return (
    <span className="finale-squares">
      {Array.from({ length: SQUARES.gold }, (_, n) => (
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
                {state !== 'finished' && <Squares filled={SQUARES[result?.medal ?? 'none']} />}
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
      {isToday && <Countdown />}
    </div>
  );
}
