import type { RoomPlayerView } from '@parlour/core/room';
import { GameDialog } from '@parlour/games/kit';
import { Button, Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import { Pencil, UserMinus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRoom, useSend, useView } from '../context.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { NameForm } from '../parts/name-form.tsx';
import { Avatar, Name } from '../parts/players.tsx';
import { portalText } from '../../../shell/text.ts';
import { EndRoomButton, PlayTooButton, RoundControls } from './host-controls.tsx';
import { InviteButton } from './invitation.tsx';

const t = portalText('rooms');

function PlayerRow({ player }: { readonly player: RoomPlayerView }): ReactNode {
  const { connection } = useRoom().visit;
  const send = useSend();
  const [isRenaming, setRenaming] = useState(false);
  const { id, name } = player;
  const close = (): void => setRenaming(false);
  return (
    <li>
      <Avatar player={player} />
      <Name player={player} />
      <span className="soft">{t('points', { points: player.points })}</span>
      <Button
        variant="quiet"
        shape="icon"
        aria-label={t('renameWho', { name })}
        title={t('rename')}
        onClick={() => setRenaming(true)}
      >
        <Pencil size={18} />
      </Button>
      <ConfirmButton
        variant="quiet"
        shape="icon"
        aria-label={t('removeWho', { name })}
        title={t('remove')}
        question={t('removeQuestion', { name })}
        warning={t('removeWarning')}
        answer={t('remove')}
        onConfirm={() => send({ type: 'remove', player: id })}
      >
        <UserMinus size={18} />
      </ConfirmButton>
      {isRenaming && (
        <GameDialog open title={t('renameWho', { name })} onClose={close}>
          <NameForm
            label={t('newName')}
            action={t('rename')}
            initial={name}
            onSubmit={(typed) => connection.send({ type: 'rename', player: id, name: typed })}
            onDone={close}
          />
        </GameDialog>
      )}
    </li>
  );
}

/** All that a host can do, on any screen, even from within their own game. */
export function HostMenu({ close }: { readonly close: () => void }): ReactNode {
  const { players, locked, phase } = useView();
  const send = useSend();
  const last = players.length + 1;
  const ranked = [...players].sort((a, b) => (a.place ?? last) - (b.place ?? last));
  return (
    <div className="stack">
      <div className="room-menu-actions">
        <RoundControls onUse={close} />
        <InviteButton />
        {phase !== 'ended' && <PlayTooButton onUse={close} />}
        {document.fullscreenEnabled && (
          <Button
            onClick={() => void document.documentElement.requestFullscreen().then(close, close)}
          >
            {t('fullScreen')}
          </Button>
        )}
        {phase !== 'ended' && <EndRoomButton onUse={close} />}
        <a className="pl-button" data-variant="secondary" href="?new">
          {t('newRoom')}
        </a>
        <ConfirmButton
          question={t('deleteQuestion')}
          warning={t('deleteWarning')}
          answer={t('deleteRoom')}
          onConfirm={() => send({ type: 'delete' })}
        >
          {t('deleteRoom')}
        </ConfirmButton>
      </div>
      <Switch label={t('lock')} checked={locked} onChange={(on) => send({ type: 'lock', on })} />
      <p className="room-small-print">{t('pointsRule')}</p>
      {players.length > 0 && (
        <ul className="room-roster" aria-label={t('players')}>
          {ranked.map((player) => (
            <PlayerRow key={player.id} player={player} />
          ))}
        </ul>
      )}
    </div>
  );
}
