import type { ReactNode } from 'react';
import type { Page } from '../../../shell/shell.tsx';
import { RoomsGate } from '../gate.tsx';
import { RoomScreen } from '../room-screen.tsx';
import { Setup } from '../setup/setup.tsx';
import { portalText } from '../../../shell/text.ts';
import { useVisit } from '../use-visit.ts';
import { HostMenu } from './host-menu.tsx';
import { HostScenes } from './host-scenes.tsx';

const t = portalText('rooms');

function Host(): ReactNode {
  const [visit, setVisit] = useVisit('host');
  if (!visit) return <Setup onOpened={setVisit} />;
  const exitLink = (
    <a className="pl-button" data-variant="secondary" href="?new">
      {t('newRoom')}
    </a>
  );
  return <RoomScreen visit={visit} Scenes={HostScenes} Menu={HostMenu} exitLink={exitLink} />;
}

export const hostPage: Page = {
  title: t('hostPageTitle'),
  description: t('hostDescription'),
  Content: () => (
    <RoomsGate>
      <Host />
    </RoomsGate>
  ),
};
