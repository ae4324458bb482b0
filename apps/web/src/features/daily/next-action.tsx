import { dailyNumber } from '@parlour/core/daily';
import { after, GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useToday } from '../../shell/dates.ts';
import { useRecaps } from '../results/use-recaps.ts';
import { Finale } from './finale.tsx';
import { useProgress } from './progress.ts';
import { dailyAddress, dayAddress, type DailyGame } from './set.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

/** Long enough to take in the ending, and to have stopped tapping. */
const FINALE_DELAY_MS = 3000;

interface NextActionProps {
  readonly day: string;
  /** The next of the day's games that is still to be finished. */
  readonly following: DailyGame | undefined;
  /** Whether the round was finished since this page opened. */
  readonly isFresh: boolean;
}

/** After the last of the four, the finale opens by itself unless the player has turned to something else. */
function FinaleButton({ day, isFresh }: NextActionProps): ReactNode {
  const [open, setOpen] = useState(false);
  const waiting = useRef<AbortController>(null);
  const progress = useProgress(useToday());
  const recaps = useRecaps();

  useEffect(() => {
    const wait = (waiting.current = new AbortController());
    const isUndisturbed = (): boolean => !document.querySelector('dialog[open], details[open]');
    if (isFresh) after(FINALE_DELAY_MS, wait.signal, () => isUndisturbed() && setOpen(true));
    return () => wait.abort();
  }, [isFresh]);

  function show(): void {
    waiting.current?.abort();
    setOpen(true);
  }

  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={show}>
        {t('seeCard')}
      </Button>
      {open && progress && recaps && (
        <GameDialog
          open
          title={t('cardHeading', { number: `${dailyNumber(day)}` })}
          onClose={() => setOpen(false)}
        >
          <Finale day={day} progress={progress} recaps={recaps} />
        </GameDialog>
      )}
    </>
  );
}

export function NextAction(props: NextActionProps): ReactNode {
  const { day, following } = props;
  const isToday = useToday() === day;
  return (
    <>
      {following ? (
        <a className="pl-button" data-variant="primary" href={dailyAddress(following.id, day)}>
          {t('next', { game: following.short })}
        </a>
      ) : (
        <FinaleButton {...props} />
      )}
      <a className="pl-button" data-variant="secondary" href={dayAddress(day, isToday)}>
        {isToday ? t('todaysFour') : t('archive')}
      </a>
    </>
  );
}
