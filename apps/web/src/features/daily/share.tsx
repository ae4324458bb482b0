import { dailyNumber, shareText, type Medal } from '@parlour/core/daily';
import { Share2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { formatDate, useToday } from '../../shell/dates.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import { portalText } from '../../shell/text.ts';
import type { Summary } from '../../storage/summary.ts';
import { describeOutcome, type Recaps } from '../results/recaps.ts';
import type { DailyResults, Progress } from './progress.ts';
import { dailyGames, dayAddress, type DailyGame } from './set.ts';
import './share.css';

const t = portalText('daily/results');

/** What is shared of a day. Neither text tells anything of a deal. */
export interface DayTexts {
  /** The emoji card; `undefined` if a result is from before there were medals. */
  readonly card: string | undefined;
  readonly words: string;
}

/** A stored result's medal as core has it. */
export const medalIn = ({ medal }: Summary): Medal | null =>
  medal && medal !== 'none' ? medal : null;

function wordsRow({ id, name }: DailyGame, result: Summary, recaps: Recaps): string {
  const values = {
    game: name,
    outcome: describeOutcome(recaps[id], result.outcome),
    medal: result.medal ?? 'none',
  };
  return result.helped ? t('shareLineHelped', values) : t('shareLine', values);
}

/** `undefined` until one of the day's games is finished. */
export function dayTexts(
  { resultOf }: DailyResults,
  recaps: Recaps,
  day: string,
  streak = 0,
): DayTexts | undefined {
  const played = dailyGames.flatMap((game) => {
    const result = resultOf(game.id, day);
    return result ? { game, result } : [];
  });
  if (played.length === 0) return undefined;
  const number = `${dailyNumber(day)}`;
  const card = shareText(
    day,
    played.map(({ game, result }) => ({
      game: game.id,
      medal: medalIn(result),
      helped: result.helped,
    })),
    { streak, heading: t('cardHeading', { number }) },
  );
  const words = [
    t('shareHeading', { number, date: formatDate(day) }),
    ...played.map(({ game, result }) => wordsRow(game, result, recaps)),
    ...(streak > 1 ? [t('streak', { days: streak })] : []),
  ];
  return {
    card: played.every(({ result }) => result.medal) ? card : undefined,
    words: words.join('\n'),
  };
}

export interface DayProps {
  readonly day: string;
  readonly progress: Progress;
  readonly recaps: Recaps;
}

/** The buttons that share a day, once one of its games is finished. */
export function ShareDay({
  day,
  progress,
  recaps,
  isPrimary,
}: DayProps & { readonly isPrimary?: boolean }): ReactNode {
  const isToday = useToday() === day;
  const texts = dayTexts(progress, recaps, day, isToday ? progress.current : 0);
  if (!texts) return null;
  const url = new URL(dayAddress(day, isToday), location.href).href;
  return (
    <div className="share-day">
      <ShareButton
        variant={isPrimary ? 'primary' : 'secondary'}
        text={texts.card ?? texts.words}
        url={url}
      >
        <Share2 size={18} />
        {t('share')}
      </ShareButton>
      {texts.card && (
        <ShareButton variant="quiet" text={texts.words} url={url}>
          {t('shareWords')}
        </ShareButton>
      )}
    </div>
  );
}

/** Leads to the player's table, or to starting one. */
export function TableOffer(): ReactNode {
  return (
    <a className="table-offer" href={href('table/')}>
      <Users size={16} />
      <span>{t('tableOffer')}</span>
    </a>
  );
}
