import type { RoomView } from '@parlour/core/room';
import { GAME_IDS, GAMES, type GameId } from '@parlour/games/catalog';
import {
  after,
  GameScreen,
  HostContext,
  sentences,
  useLoaded,
  useSession,
  type GameDefinition,
  type Host,
  type RoundStore,
} from '@parlour/games/kit';
import { createRoomRoundStore } from '@parlour/games/room';
import { Button } from '@parlour/ui';
import { memo, useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { releaseEarlyTap } from '../../platform/start-up.ts';
import { ErrorPage, ReloadButton } from '../../shell/errors.tsx';
import { portalHost } from '../../shell/host.ts';
import { announce } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { traitsOf } from './games.ts';
import { tell } from './notice.tsx';
import { RoomBar } from './scene.tsx';
import { useRoom, useView, type Visit } from './visit.ts';
import { describeLostMove, gameName, roundName } from './wording.ts';

const t = portalText('rooms');

const shellText = portalText('shell');

/** Long enough to see the last roll land and to take in the ending, before the room moves on. */
const ENDING_MS = 3000;

interface LoadedGame {
  readonly definition: GameDefinition;
  readonly adapt: ((gameHost: Host, view: RoomView) => Host) | undefined;
}

async function loadGame(id: GameId): Promise<LoadedGame> {
  const [definition, adapt] = await Promise.all([
    GAMES[id].loadDefinition(),
    traitsOf(id).loadAdapter?.(),
  ]);
  return { definition, adapt };
}

/** Fetches every game ahead, so that no round waits for one. */
export function useGamesReady(isPlayer: boolean): void {
  useEffect(() => {
    // A failure is ignored here, and shown if the game is needed.
    if (isPlayer) for (const id of GAME_IDS) loadGame(id).catch(() => undefined);
  }, [isPlayer]);
}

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
  readonly gameHost: Host;
  readonly begin: () => () => void;
}

function openRound({ definition, adapt }: LoadedGame, visit: Visit, view: RoomView): OpenRound {
  const { round } = view;
  const { draft } = visit.saved();
  const store = createRoomRoundStore(definition, {
    connection: visit.connection,
    round,
    draft: draft?.round === round ? draft.value : undefined,
    onDraft: (value) => visit.save({ draft: { round, value } }),
    describeHintCost: (cost) => t('hintWarning', { cost }),
    onRoomRefusal: (reason) => tell(describeLostMove(reason)),
  });
  const intro = sentences(
    t('roundOfGame', { round: roundName(view), game: gameName(view.game) }),
    view.deadline !== null &&
      view.you?.play?.moves === 0 &&
      t('timeAllowed', { count: (view.limitMs ?? 0) / 1000 }),
  );
  let prefix = '';
  const gameHost: Host = {
    ...portalHost,
    slots: { Banner, NextAction },
    announce: (text) => announce(sentences(prefix, text)),
  };
  /** The game's first announcement would cut off the round's name, so it repeats the name first. */
  function begin(): () => void {
    announce((prefix = intro));
    const stop = store.follow();
    prefix = '';
    return stop;
  }
  return { store, gameHost: adapt?.(gameHost, view) ?? gameHost, begin };
}

/** The game follows its own store, so news of the room need not render it. */
const Round = memo(function Round({ game }: { readonly game: LoadedGame }): ReactNode {
  const { visit } = useRoom();
  const element = useRef<HTMLDivElement>(null);
  const { store, gameHost, begin } = useMemo(
    () => openRound(game, visit, visit.connection.getState().view as RoomView),
    [game, visit],
  );
  useEffect(() => {
    const screen = element.current?.querySelector<HTMLElement>('[data-game]');
    if (document.activeElement === document.body) screen?.focus({ preventScroll: true });
    scrollTo(0, 0);
    // Until this is called, the page holds back taps on a game's first controls.
    releaseEarlyTap(portalHost.speaker.wake);
    return begin();
  }, [begin]);
  return (
    <div className="room-game" ref={element}>
      <HostContext.Provider value={gameHost}>
        <GameScreen definition={game.definition} store={store} />
      </HostContext.Provider>
    </div>
  );
});

/** The player's round, on the game's own screen. */
export function PlayRound(): ReactNode {
  const id = useView().game as GameId;
  const game = useLoaded(useCallback(() => loadGame(id), [id]));
  if (game === undefined) return <RoomBar isInGame />;
  if (game !== 'failed') return <Round game={game} />;
  return (
    <ErrorPage title={t('disconnectedTitle')} text={shellText('notLoaded')}>
      <ReloadButton />
    </ErrorPage>
  );
}
