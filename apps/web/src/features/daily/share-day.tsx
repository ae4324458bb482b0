import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useToday } from '../../shell/dates.ts';
import { ShareButton } from '../../shell/share-button.tsx';
import type { Recaps } from '../results/use-recaps.ts';
import type { Progress } from './progress.ts';
import { dayAddress } from './set.ts';
import './share-day.css';
import { dayTexts } from './share-text.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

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
