import type { ReactNode } from 'react';
import { useRoom, useView } from '../context.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { portalText } from '../../../shell/text.ts';

const t = portalText('rooms');

/** How long leaving waits for a server that may be out of reach. */
const TIMEOUT_MS = 2000;

/** Gives up the seat. At their own pace the work stays in the report, and the device is cleared. */
export function LeaveButton(): ReactNode {
  const { visit } = useRoom();
  const { pace, phase } = useView();
  const keepsSeat = pace === 'own' && phase !== 'lobby';

  async function leave(): Promise<void> {
    if (!keepsSeat) {
      await Promise.race([
        visit.connection.send({ type: 'leave' }),
        new Promise((done) => setTimeout(done, TIMEOUT_MS)),
      ]);
    }
    visit.forget();
    location.replace(keepsSeat ? `?code=${visit.code}` : '?new');
  }

  const label = keepsSeat ? t('nextPlayer') : t('leave');
  return (
    <ConfirmButton
      question={keepsSeat ? t('nextPlayerQuestion') : t('leaveQuestion')}
      warning={keepsSeat ? t('nextPlayerWarning') : t('leaveWarning')}
      answer={label}
      onConfirm={() => void leave()}
    >
      {label}
    </ConfirmButton>
  );
}
