import { Button } from '@parlour/ui';
import { Ellipsis, Lock, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { joinAddress } from '../addresses.ts';
import { useRoom, useView } from '../context.ts';
import { useStatus } from '../gate.tsx';
import { portalText } from '../../../shell/text.ts';
import { roundName } from '../wording.ts';
import { Countdown } from './countdown.tsx';

const t = portalText('rooms');

export const bareAddress = (url: string): string => url.replace(/^https?:\/\/|\/$/g, '');

export function ConnectionStatus({ status }: { readonly status: string }): ReactNode {
  return (
    <p className="room-connection" data-connection={status}>
      {status === 'online' ? <Wifi size="1.15em" /> : <WifiOff size="1.15em" />}
      <span>{t('connection', { status })}</span>
    </p>
  );
}

/** The row that is on every screen of a room. In a game it stands in the frame's banner. */
export function RoomBar({ isInGame = false }: { readonly isInGame?: boolean }): ReactNode {
  const { visit, openMenu } = useRoom();
  const view = useView();
  const status = useStore(visit.connection, (state) => state.status);
  const { url } = joinAddress(useStatus());
  const invites = view.isHost && !isInGame && view.phase !== 'lobby';
  return (
    <div className="room-bar">
      <p className="room-bar-title">
        {isInGame ? roundName(view) : <bdi>{view.you?.name ?? view.title}</bdi>}
      </p>
      {isInGame && <Countdown />}
      {invites && (
        <p className="room-bar-invite" translate="no">
          <span>{bareAddress(url)}</span>
          <strong data-room-code={view.pace === 'together' ? visit.code : undefined}>
            {visit.code}
          </strong>
        </p>
      )}
      {view.isHost && view.locked && (
        <Lock size="1.15em" role="img" aria-hidden={false} aria-label={t('isLocked')} />
      )}
      <ConnectionStatus status={status} />
      <Button
        variant="quiet"
        shape="icon"
        aria-haspopup="dialog"
        aria-label={t('menu')}
        title={t('menu')}
        onClick={openMenu}
      >
        <Ellipsis size="1.4em" />
      </Button>
    </div>
  );
}
