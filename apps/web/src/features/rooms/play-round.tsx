import type { RoomView } from '@parlour/core/room';
import {
  after,
  GameScreen,
  HostContext,
  sentences,
  useLoaded,
  useSession,
  type Host,
  type RoundStore,
} from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { GameId } from '../../catalog/games.ts';
import { releaseEarlyTap } from '../../platform/start-up.ts';
import { ErrorPage } from '../../shell/errors.tsx';
import { portalHost } from '../../shell/host.ts';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { createRoomRoundStore } from './round-store.ts';
import { RoomBar } from './scene.tsx';
import { screens, type RoomGameScreen } from './screens.ts';
import { explainRefusal, useRoom, useView, type Visit } from './visit.ts';
import { gameName, roundName } from './wording.ts';

const t = portalText('rooms');

const shellText = portalText('shell');

/** Long enough to see the last roll land and to take in the ending, before the room moves on. */
const ENDING_MS = 3000;

/** Whether this device shows its player's game, rather than the room. */
export function useIsInGame({ you, round, phase, pace, paused }: RoomView): boolean {
  const play = you?.play;
  const isFinished = play !== null && play !== undefined && play.score.status !== 'playing';
  const isHeldBack = isFinished && !play.view;
  const [seenRound, setSeenRound] = useState(isFinished ? round : null);
  useEffect(() => {
    const gone = new AbortController();
    if (isFinished) after(isHeldBack ? 0 : ENDING_MS, gone.signal, () => setSeenRound(round));
    return () => gone.abort();
  }, [isFinished, isHeldBack, round]);

  if (!play?.view || paused || phase === 'ended') return false;
  return isFinished && pace === 'together' ? seenRound !== round : phase === 'playing';
}

const Banner = (): ReactNode => <RoomBar isInGame />;

function NextAction(): ReactNode {
  const { pace, number, total } = useView();
  const { store } = useSession();
  if (pace === 'together') return null;
  return (
    <Button variant="primary" onClick={store.next}>
      {number < total ? t('next') : t('finish')}
    </Button>
  );
}

interface OpenRound {
  readonly store: RoundStore;
  readonly host: Host;
  readonly begin: () => () => void;
}

function openRound({ definition, adapt }: RoomGameScreen, visit: Visit, view: RoomView): OpenRound {
  const { round } = view;
  const { draft } = visit.saved();
  const store = createRoomRoundStore(definition, {
    connection: visit.connection,
    round,
    draft: draft?.round === round ? draft.value : undefined,
    onDraft: (value) => visit.save({ draft: { round, value } }),
    onRoomRefusal: explainRefusal,
  });
  const intro = sentences(
    t('roundOfGame', { round: roundName(view), game: gameName(view.game) }),
    view.deadline !== null &&
      view.you?.play?.moves === 0 &&
      t('timeAllowed', { count: (view.limitMs ?? 0) / 1000 }),
  );
  let prefix = '';
  const host: Host = {
    ...portalHost,
    slots: { Banner, NextAction },
    announce: (text) => announce(sentences(prefix, text)),
  };
  /** What the game says of its deal would otherwise cut off the round's name. */
  function begin(): () => void {
    announce((prefix = intro));
    const stop = store.follow();
    prefix = '';
    return stop;
  }
  return { store, host: adapt?.(host, view) ?? host, begin };
}

function Round({ screen }: { readonly screen: RoomGameScreen }): ReactNode {
  const { visit } = useRoom();
  const element = useRef<HTMLDivElement>(null);
  const { store, host, begin } = useMemo(
    () => openRound(screen, visit, visit.connection.getState().view as RoomView),
    [screen, visit],
  );
  useEffect(() => {
    const game = element.current?.querySelector<HTMLElement>('[data-game]');
    if (document.activeElement === document.body) game?.focus({ preventScroll: true });
    scrollTo(0, 0);
    // Until this is called, the page holds back taps on a game's first controls.
    releaseEarlyTap(portalHost.speaker.wake);
    return begin();
  }, [begin]);
  return (
    <div className="room-game" ref={element}>
      <HostContext.Provider value={host}>
        <GameScreen definition={screen.definition} store={store} />
      </HostContext.Provider>
    </div>
  );
}

/** The player's round, on the game's own screen. */
export function PlayRound(): ReactNode {
  const screen = useLoaded(screens[useView().game as GameId] ?? null);
  if (screen === undefined) return <RoomBar isInGame />;
  if (screen !== 'failed') return <Round screen={screen} />;
  return (
    <ErrorPage title={t('disconnectedTitle')} text={shellText('notLoaded')}>
      <Button variant="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </ErrorPage>
  );
}

/** Fetches every game's screen ahead, so that no round waits for one. */
export function useGamesReady(isPlayer: boolean): void {
  useEffect(() => {
    // A failure is told when the game is needed.
    if (isPlayer) for (const load of Object.values(screens)) load().catch(() => undefined);
  }, [isPlayer]);
}
