import { useCallback, useEffect, type ReactNode } from 'react';
import { RoomsGate } from '../../features/rooms/gate.tsx';
import { keepReports } from '../../features/rooms/reports.ts';
import { RoomScreen } from '../../features/rooms/room-screen.tsx';
import { useVisit } from '../../features/rooms/visit.ts';
import { keepScreenAwake } from '../../platform/device.ts';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { HostMenu, NewRoomLink } from './controls.tsx';
import { HostScenes } from './scenes.tsx';
import { Setup } from './setup.tsx';

const t = portalText('rooms');

function HostPage(): ReactNode {
  const [visit, setVisit] = useVisit('host');
  const exit = useCallback(() => setVisit(undefined), [setVisit]);
  useEffect(() => visit && keepReports(visit.code, visit.connection), [visit]);
  useEffect(() => visit && keepScreenAwake(), [visit]);
  if (!visit) return <Setup onOpened={setVisit} />;
  return (
    <RoomScreen
      visit={visit}
      Scenes={HostScenes}
      Menu={HostMenu}
      exitLink={<NewRoomLink />}
      onExit={exit}
    />
  );
}

export const page: Page = {
  title: t('hostPageTitle'),
  description: t('hostDescription'),
  Content: () => (
    <RoomsGate>
      <HostPage />
    </RoomsGate>
  ),
};
