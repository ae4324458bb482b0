import { GameDialog, sentences } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { CircleAlert, CircleCheck, KeyRound, Unlink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../shell/confirm-dialog.tsx';
import { announce } from '../../shell/notices.tsx';
import { ProgressBar } from '../../shell/progress-bar.tsx';
import { portalText } from '../../shell/text.ts';
import { HostKeyField } from '../logs/server-status.tsx';
import type { Problem } from './incoming.ts';
import { changeKey, problemText, sendAgain, sync, unlink, useSyncState } from './linking.ts';
import './sync.css';

export { Invitation } from './invitation.tsx';

const t = portalText('sync');

function Status({ failure }: { readonly failure: Problem | null }): ReactNode {
  const { problem: last, damaged = 0, hasTooLarge, hasOldTokens } = useSyncState();
  const problem = failure ?? last;
  const isWaiting = problem && !failure && problem.reason === 'unreachable';
  const warnings = sentences(
    damaged > 0 && t('damaged', { count: damaged }),
    hasTooLarge === true && t('tooLarge'),
    hasOldTokens === true && t('oldTokens'),
  );
  const state = problem === undefined ? t('syncing') : t('upToDate');
  return (
    <p
      className="data-report"
      role="status"
      data-parlour-accent={problem || warnings ? 'red' : 'green'}
    >
      {problem !== undefined &&
        (problem || warnings ? <CircleAlert size={20} /> : <CircleCheck size={20} />)}
      <span>
        {sentences(isWaiting ? t('waiting') : problem ? problemText(problem) : state, warnings)}
      </span>
    </p>
  );
}

interface PanelProps {
  /** The other devices need the new key. */
  readonly onKeyChanged: () => void;
  /** The panel is about to go, with the focus in it. */
  readonly onUnlinked: () => void;
}

/** What Settings shows on a linked device. */
export function Panel({ onKeyChanged, onUnlinked }: PanelProps): ReactNode {
  const [asking, setAsking] = useState<'unlink' | 'key' | null>(null);
  const [isWorking, setWorking] = useState(false);
  const [failure, setFailure] = useState<Problem | null>(null);
  const isLost = useSyncState(({ problem }) => problem?.reason === 'no-log');
  const isFirstSync = useSyncState(({ problem }) => problem === undefined);
  useEffect(() => void sync(), []);

  async function run(action: () => Promise<Problem | null>, onDone?: () => void): Promise<void> {
    setAsking(null);
    if (isWorking) return;
    setWorking(true);
    const problem = await action();
    setWorking(false);
    setFailure(problem);
    if (!problem) onDone?.();
  }

  function leave(everywhere: boolean): void {
    void run(
      () => unlink(everywhere),
      () => {
        announce(t('unlinked'));
        onUnlinked();
      },
    );
  }

  // A disabled button would drop the focus in the middle of its own work.
  const opener = {
    variant: 'quiet',
    'aria-haspopup': 'dialog',
    'aria-disabled': isWorking,
  } as const;
  return (
    <>
      <Status failure={failure} />
      {(isWorking || isFirstSync) && <ProgressBar />}
      {failure?.reason === 'host-key' && <HostKeyField />}
      {isLost && (
        <Button aria-disabled={isWorking} onClick={() => void run(sendAgain)}>
          {t('sendAgain')}
        </Button>
      )}
      <div className="sync-buttons">
        <Button {...opener} onClick={() => setAsking('key')}>
          <KeyRound size={18} />
          {t('changeKey')}
        </Button>
        <Button {...opener} onClick={() => setAsking('unlink')}>
          <Unlink size={18} />
          {t('unlink')}
        </Button>
      </div>
      {asking === 'key' && (
        <ConfirmDialog
          title={t('changeKeyTitle')}
          warning={t('changeKeyText')}
          cancelLabel={t('cancel')}
          confirmLabel={t('changeKey')}
          onCancel={() => setAsking(null)}
          onConfirm={() => void run(changeKey, onKeyChanged)}
        />
      )}
      {asking === 'unlink' && (
        <GameDialog
          open
          title={t('unlinkTitle')}
          onClose={() => setAsking(null)}
          actions={
            <>
              <Button onClick={() => setAsking(null)}>{t('cancel')}</Button>
              <Button onClick={() => leave(true)}>{t('unlinkAll')}</Button>
              <Button variant="primary" onClick={() => leave(false)}>
                {t('unlinkThis')}
              </Button>
            </>
          }
        >
          <p>{t('unlinkText')}</p>
        </GameDialog>
      )}
    </>
  );
}
