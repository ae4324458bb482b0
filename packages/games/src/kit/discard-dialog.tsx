import { Button } from '@parlour/ui';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { catalogue } from '../locales/catalogue.ts';
import { GameDialog } from './dialogs.tsx';
import { useSession } from './game-screen.tsx';
import { useText } from './host.ts';

/** The question that `confirmDiscard` asks. Its first button, which has the focus, loses nothing. */
export function DiscardDialog(): ReactNode {
  const t = useText(catalogue('kit'));
  const { frame } = useSession();
  const discard = useStore(frame, (state) => state.discard);
  if (!discard) return null;

  const close = (): void => frame.setState({ discard: null });
  const leave = (): void => {
    close();
    discard.run();
  };
  const actions = (
    <>
      <Button onClick={close}>{t('discardStay')}</Button>
      <Button variant="primary" onClick={leave}>
        {discard.leaveLabel ?? t('discardLeave')}
      </Button>
    </>
  );
  return (
    <GameDialog open title={discard.title ?? t('discardTitle')} onClose={close} actions={actions}>
      <p>{t('discardWarning')}</p>
    </GameDialog>
  );
}
