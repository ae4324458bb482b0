import type { RoomView } from '@parlour/core/room';
import { after, feedback, GameDialog, sentences } from '@parlour/games/kit';
import type { Connection } from '@parlour/games/room';
import { Button } from '@parlour/ui';
import { useEffect, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { findGame } from '../../catalog/games.ts';
import { now } from '../../platform/clock.ts';
import { ErrorPage } from '../../shell/errors.tsx';
import { portalHost } from '../../shell/host.ts';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { Outdated } from './gate.tsx';
import { RoomNotice, tell } from './notice.tsx';
import { PlayRound, useGamesReady, useIsInGame } from './play-round.tsx';
import { ConnectionStatus } from './scene.tsx';
import { isHostPlayingOnOneBoard, RoomContext, type Visit } from './visit.ts';
import { describeChange, describeRefusal } from './wording.ts';

const t = portalText('rooms');

const WARNING_MS = 10_000;

function tellOfNewcomers(view: RoomView, before: RoomView): void {
  const known = new Set(before.players.map(({ id }) => id));
  const names = view.players.filter(({ id }) => !known.has(id)).map(({ name }) => name);
  if (names.length === 0) return;
  feedback(portalHost, 'right');
  announce(
    sentences(
      t('joined', { names: t.list(names), count: names.length }),
      t('playerCount', { count: view.playerCount }),
    ),
  );
}

/** Says what changes within one screen: the connection, the clock and who has come. */
function announceChanges(connection: Connection): () => void {
  let warning = new AbortController();

  function watchClock(): void {
    const { view, clockOffset } = connection.getState();
    warning.abort();
    warning = new AbortController();
    const wait = (view?.deadline ?? 0) - now() - clockOffset - WARNING_MS;
    // A beat is short, and a warning would talk over its board.
    if (wait > 0 && !view?.shared)
      after(wait, warning.signal, () => announce(t('secondsLeft', { count: WARNING_MS / 1000 })));
  }

  watchClock();
  const unsubscribe = connection.subscribe(({ status, view, clockOffset, rollbacks }, before) => {
    if (status !== before.status && status !== 'closed') announce(t('connection', { status }));
    if (!view || !before.view || view === before.view) return;
    if (rollbacks > before.rollbacks) tell(t('wentBack'));
    else tell(describeChange(view, before.view, now() + clockOffset));
    if (view.deadline !== before.view.deadline) watchClock();
    if (view.isHost && view.phase === 'lobby') tellOfNewcomers(view, before.view);
  });
  return () => {
    unsubscribe();
    warning.abort();
  };
}

interface RoomScreenProps {
  readonly visit: Visit;
  /** What is shown whenever this device is not in a game. */
  readonly Scenes: ComponentType;
  readonly Menu: ComponentType<{ readonly close: () => void }>;
  /** The link that leads on from a room that is gone. */
  readonly exitLink: ReactNode;
  /** Shows the page's form again. */
  readonly onExit: () => void;
}

function InRoom({
  visit,
  view,
  Scenes,
  Menu,
  onExit,
}: RoomScreenProps & { readonly view: RoomView }): ReactNode {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const scope = useMemo(
    () => ({ visit, openMenu: () => setMenuOpen(true), exit: onExit }),
    [visit, onExit],
  );
  const isInGame = useIsInGame(view);
  useGamesReady(view.you !== null);
  const close = (): void => setMenuOpen(false);
  const showsGame = view.pace !== 'own' && (view.phase === 'playing' || view.phase === 'reveal');
  useEffect(() => announceChanges(visit.connection), [visit]);
  // An open dialog would cover it, and hide it from a screen reader.
  const notice = <RoomNotice connection={visit.connection} />;

  return (
    <RoomContext.Provider value={scope}>
      <div
        className="room"
        data-room-phase={view.phase}
        data-pace={view.pace}
        data-beat={view.shared?.beat?.number}
        data-in-game={isInGame || undefined}
        data-stage={(view.isHost && !isInGame && !isHostPlayingOnOneBoard(view)) || undefined}
        data-parlour-accent={showsGame ? findGame(view.game)?.accent : undefined}
      >
        {isInGame ? <PlayRound key={view.round} /> : <Scenes />}
      </div>
      {!isMenuOpen && notice}
      <GameDialog open={isMenuOpen} title={t('roomNamed', { code: visit.code })} onClose={close}>
        {isMenuOpen && <Menu close={close} />}
        {isMenuOpen && notice}
      </GameDialog>
    </RoomContext.Provider>
  );
}

/** A room as one device shows it, or why it no longer can. */
export function RoomScreen(props: RoomScreenProps): ReactNode {
  const { visit, exitLink } = props;
  const { view, status, denial } = useStore(visit.connection);

  if (denial === 'outdated' || (view && !findGame(view.game))) return <Outdated />;
  // The connection stays open, so the game comes back by itself if the host undoes it.
  if (view?.removed && !denial)
    return (
      <ErrorPage title={t('outTitle')} text={t('whyRemoved')}>
        {exitLink}
      </ErrorPage>
    );
  if (denial === 'deleted')
    return (
      <ErrorPage title={t('goneTitle')} text={t('whyDeleted')}>
        {exitLink}
      </ErrorPage>
    );
  if (denial === 'no-room')
    return (
      <ErrorPage title={t('missingTitle')} text={t('missingText')}>
        <Button onClick={() => location.reload()}>{t('tryAgain')}</Button>
        {exitLink}
      </ErrorPage>
    );
  if (status === 'closed' && denial) {
    return (
      <ErrorPage
        title={t('disconnectedTitle')}
        text={describeRefusal(denial) ?? t('whyUnavailable')}
      >
        <Button variant="primary" onClick={() => location.reload()}>
          {t('reconnect')}
        </Button>
        {exitLink}
      </ErrorPage>
    );
  }
  if (view) return <InRoom {...props} view={view} />;
  return (
    <div className="error-page">
      <h1>{t('roomNamed', { code: visit.code })}</h1>
      <div className="actions">
        <ConnectionStatus status={status} />
      </div>
      <div className="actions">{exitLink}</div>
    </div>
  );
}
