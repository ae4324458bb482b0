import { GameDialog, type Reviewer } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { Comparison } from './comparison.tsx';
import type { Duel } from './duel.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

interface SpoilerWarningProps {
  readonly duel: Duel;
  readonly reviewer: Reviewer;
}

/**
 * Shown before a reply about a daily that this browser has not finished. Whoever opens it may be
 * its challenger in a chat app's own browser, or anyone else in that chat.
 */
export function SpoilerWarning({ duel, reviewer }: SpoilerWarningProps): ReactNode {
  const [step, setStep] = useState<'asking' | 'showing' | 'closed'>('asking');
  const close = (): void => setStep('closed');
  if (step === 'showing') return <Comparison duel={duel} reviewer={reviewer} onClose={close} />;
  const actions = (
    <>
      <Button variant="primary" onClick={close}>
        {t('playFirst')}
      </Button>
      <Button onClick={() => setStep('showing')}>{t('showBoth')}</Button>
    </>
  );
  return (
    <GameDialog
      open={step === 'asking'}
      title={t('spoilerTitle')}
      onClose={close}
      actions={actions}
    >
      <p>{t('spoiler')}</p>
    </GameDialog>
  );
}
