import { useCallback, useEffect, type ReactNode } from 'react';
import { pointsSentence } from '../../features/rooms/beat-wording.ts';
import { BoardSwitch } from '../../features/rooms/control/control.tsx';
import { RoomsGate } from '../../features/rooms/gate.tsx';
import { RoomScreen } from '../../features/rooms/room-screen.tsx';
import { BoardSettings, RoundControls, StepButton } from '../../features/rooms/steering.tsx';
import { useView, useVisit } from '../../features/rooms/visit.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { JoinForm } from './form.tsx';
import { LeaveButton, PlayerScenes } from './scenes.tsx';

const t = portalText('rooms');

function PlayerMenu({ close }: { readonly close: () => void }): ReactNode {
  const { you, shared, game } = useView();
  return (
    <div className="stack">
      <p>{t('playingAs', { name: you?.name ?? '', points: you?.points ?? 0 })}</p>
      <p className="soft">{shared ? pointsSentence(game) : t('pointsRule')}</p>
      {shared && <BoardSwitch />}
      {shared?.maySteer && (
        <div className="actions">
          <StepButton variant="secondary" onUse={close} />
          <RoundControls onUse={close} />
        </div>
      )}
      <BoardSettings />
      <div className="actions">
        <LeaveButton />
      </div>
    </div>
  );
}

function JoinPage(): ReactNode {
  const [visit, setVisit] = useVisit('player');
  const exit = useCallback(() => setVisit(undefined), [setVisit]);
  // A token has no seat after a refused join, or after leaving in another tab. Show the form again.
  useEffect(() => {
    if (!visit) return;
    const { getState, subscribe, close } = visit.connection;
    function leaveIfUnseated(): void {
      const { view, status } = getState();
      if (!view || view.you || view.removed || status === 'closed') return;
      close();
      setVisit(undefined);
    }
    // On a slow device the first view can arrive before this runs.
    leaveIfUnseated();
    return subscribe(leaveIfUnseated);
  }, [visit, setVisit]);
  if (!visit) return <JoinForm onJoined={setVisit} />;
  const exitLink = (
    <a className="pl-button" data-variant="secondary" href="?new">
      {t('joinAnother')}
    </a>
  );
  return (
    <RoomScreen
      visit={visit}
      Scenes={PlayerScenes}
      Menu={PlayerMenu}
      exitLink={exitLink}
      onExit={exit}
    />
  );
}

export const page: Page = {
  title: t('joinPageTitle'),
  description: t('joinDescription'),
  Content: () => (
    <RoomsGate>
      <JoinPage />
    </RoomsGate>
  ),
};
