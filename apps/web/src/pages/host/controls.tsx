import { nameProblem, type RoomPlayerView } from '@parlour/core/room';
import { GameDialog } from '@parlour/games/kit';
import { Button, Switch } from '@parlour/ui';
import '@parlour/ui/styles/switch.css';
import { Pencil, UserMinus } from 'lucide-react';
import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Avatar, Name } from '../../features/rooms/players.tsx';
import {
  BoardSettings,
  RoundControls,
  StepButton,
  type ControlProps,
} from '../../features/rooms/steering.tsx';
import { useRoom, useSend, useView } from '../../features/rooms/visit.ts';
import { describeRefusal } from '../../features/rooms/wording.ts';
import { ConfirmButton } from '../../shell/confirm-button.tsx';
import { Field } from '../../shell/field.tsx';
import { portalText } from '../../shell/text.ts';
import { InviteButton } from './invitation.tsx';
import { SeatSettings, TeamCount } from './teams.tsx';

const t = portalText('rooms');

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  /** Resolves to the refusal, if any. */
  readonly onSubmit: (name: string) => Promise<string | null>;
  readonly onDone: () => void;
}

/** Asks the host for a name: their own, or a player's new one. */
function NameForm({ label, action, initial = '', onSubmit, onDone }: NameFormProps): ReactNode {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();
  useEffect(() => field.current?.focus(), []);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const why = describeRefusal(nameProblem(name) ?? (await onSubmit(name)));
    if (why) setProblem(why);
    else onDone();
  }

  return (
    <form className="room-name-form" onSubmit={(event) => void submit(event)}>
      <Field
        label={label}
        ref={field}
        value={name}
        dir="auto"
        spellCheck={false}
        aria-describedby={problem && problemId}
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" variant="primary">
        {action}
      </Button>
      {problem && (
        <p className="room-problem" id={problemId} role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

export function NewRoomLink(): ReactNode {
  return (
    <a className="pl-button" data-variant="secondary" href="?new">
      {t('newRoom')}
    </a>
  );
}

export function EndRoomButton({ onUse }: ControlProps): ReactNode {
  const send = useSend();
  function end(): void {
    send({ type: 'end' });
    onUse?.();
  }
  return (
    <ConfirmButton
      question={t('endQuestion')}
      warning={t('endWarning')}
      answer={t('endRoom')}
      onConfirm={end}
    >
      {t('endRoom')}
    </ConfirmButton>
  );
}

/** Gives the host a seat. */
export function PlayTooButton({ onUse }: ControlProps): ReactNode {
  const { send } = useRoom().visit.connection;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  function done(): void {
    close();
    onUse?.();
  }
  if (useView().you && !isAsking) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('playToo')}
      </Button>
      {isAsking && (
        <GameDialog open title={t('playToo')} onClose={close}>
          <NameForm
            label={t('yourName')}
            action={t('join')}
            onSubmit={(name) => send({ type: 'join', name })}
            onDone={done}
          />
        </GameDialog>
      )}
    </>
  );
}

function PlayerRow({ player }: { readonly player: RoomPlayerView }): ReactNode {
  const { connection } = useRoom().visit;
  const send = useSend();
  const { format } = useView();
  const isAway = useStore(connection, ({ away }) => away.includes(player.id));
  const [isRenaming, setRenaming] = useState(false);
  const { id, name } = player;
  const close = (): void => setRenaming(false);
  return (
    <li>
      <Avatar player={player} />
      <Name player={player} />
      {isAway && format > 1 ? (
        <Button
          variant="quiet"
          aria-label={t('unseatWho', { name })}
          onClick={() => send({ type: 'unseat', player: id })}
        >
          {t('unseat')}
        </Button>
      ) : (
        <span className="soft">
          {player.left ? t('hasLeft') : t('points', { points: player.points })}
        </span>
      )}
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
        warning={format > 1 ? t('removeWarning') : t('removeForGood')}
        answer={t('remove')}
        onConfirm={() => send({ type: 'remove', player: id })}
      >
        <UserMinus size={18} />
      </ConfirmButton>
      <SeatSettings player={player} />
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

/** Those whom the host removed, each with the way to undo it. */
function Removed(): ReactNode {
  const { gone, format } = useView();
  const send = useSend();
  const removed = gone.filter((seat) => seat.removed);
  if (removed.length === 0 || format === 1) return null;
  return (
    <ul className="room-roster" aria-label={t('removedPlayers')}>
      {removed.map(({ id, name }) => (
        <li key={id}>
          <Name player={{ name }} />
          <Button
            variant="quiet"
            aria-label={t('restoreWho', { name })}
            onClick={() => send({ type: 'restore', player: id })}
          >
            {t('restore')}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** All that a host can do, on any screen, even from within their own game. */
export function HostMenu({ close }: { readonly close: () => void }): ReactNode {
  const { players, locked, phase, paused, shared } = useView();
  const send = useSend();
  const last = players.length + 1;
  const ranked = [...players].sort((a, b) => (a.place ?? last) - (b.place ?? last));
  return (
    <div className="stack">
      <div className="room-menu-actions">
        {phase === 'playing' && !paused && <StepButton variant="secondary" onUse={close} />}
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
        <NewRoomLink />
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
      <BoardSettings />
      <TeamCount />
      <p className="room-small-print">{shared ? t('handRule') : t('pointsRule')}</p>
      {players.length > 0 && (
        <ul className="room-roster" aria-label={t('players')}>
          {ranked.map((player) => (
            <PlayerRow key={player.id} player={player} />
          ))}
        </ul>
      )}
      <Removed />
    </div>
  );
}
