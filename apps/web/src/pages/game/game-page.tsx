import { GameScreen, HostContext, type GameDefinition, type ScreenTypes } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { entries, type GameEntry, type GameId } from '../../catalog/games.ts';
import { EmbedButton } from '../../features/embed/embed-button.tsx';
import { createSavedStore, type RoundSource } from '../../features/rounds/saved-store.ts';
import { href } from '../../platform/address.ts';
import { releaseEarlyTap, whenShown } from '../../platform/start-up.ts';
import { Crashed, ErrorBoundary, ErrorPage } from '../../shell/errors.tsx';
import type { Page } from '../../shell/shell.tsx';
import { portalText } from '../../shell/text.ts';
import { findSource } from './find-source.ts';
import { createGameHost, gameSlots, loadChallenge } from './game-host.tsx';

const shellText = portalText('shell');
const t = portalText('pages/game');

interface GamePageProps<T extends ScreenTypes> {
  readonly entry: GameEntry;
  readonly definition: GameDefinition<T>;
}

function GamePage<T extends ScreenTypes>({ entry, definition }: GamePageProps<T>): ReactNode {
  const [baseHost] = useState(createGameHost);
  const [store] = useState(() => createSavedStore(definition, baseHost, true));
  /** `undefined` in free play; a string says why there is nothing to play. */
  const [opened, setOpened] = useState<RoundSource | string>();
  const source = typeof opened === 'object' ? opened : undefined;
  const host = useMemo(
    () => ({ ...baseHost, slots: gameSlots(entry, definition.game, store, source) }),
    [baseHost, entry, definition, store, source],
  );

  useEffect(() => {
    // A link pasted into this tab changes only the fragment, which by itself loads nothing.
    const reload = (): void => location.reload();
    addEventListener('hashchange', reload);
    whenShown(() => {
      const asked = findSource(location);
      if (!asked && !store.open()) store.next();
      asked
        ?.load()
        .then((open) => open(definition.game, asked.value, entry))
        .then(setOpened, (error: unknown) => {
          console.warn(error);
          setOpened(shellText('notLoaded'));
        });
    });
    return () => removeEventListener('hashchange', reload);
  }, [entry, definition, store]);

  // Only once the screen has the source's banner, so that a daily never shows as free play.
  useEffect(() => {
    if (source && !store.open(source)) store.next();
  }, [store, source]);

  const ready = useStore(store, ({ round }) => round !== null);
  useEffect(() => {
    if (ready) releaseEarlyTap(baseHost.speaker.wake);
  }, [ready, baseHost]);

  // Fetched once play has begun, so that it is not unpacked in the middle of an ending's animation.
  useEffect(() => {
    const stop = store.onEvent(() => {
      stop();
      setTimeout(() => void loadChallenge().catch(console.warn));
    });
    return stop;
  }, [store]);

  if (typeof opened === 'string') {
    return (
      <ErrorPage title={t('cannotOpen')} text={opened}>
        <a className="pl-button" data-variant="primary" href={href(`${entry.id}/`)}>
          {t('play', { game: entry.name })}
        </a>
      </ErrorPage>
    );
  }

  async function startAfresh(): Promise<void> {
    if (!source && entry.secondGame?.isShown()) await entry.secondGame.leave().catch(console.warn);
    else store.setAside();
    location.reload();
  }
  const crashed = (
    <Crashed>
      <Button variant="secondary" onClick={() => void startAfresh()}>
        {t('freshRound')}
      </Button>
    </Crashed>
  );
  return (
    <ErrorBoundary fallback={crashed}>
      <HostContext.Provider value={host}>
        <GameScreen definition={definition} store={store} />
      </HostContext.Provider>
    </ErrorBoundary>
  );
}

/** A game's page. A crash leaves a way to play, even if the saved round is its cause. */
export function gamePage<T extends ScreenTypes>(id: GameId, definition: GameDefinition<T>): Page {
  const entry = entries[id];
  const { name, line, accent } = entry;
  return {
    title: t('title', { game: name }),
    description: t('description', { line }),
    accent,
    isGame: true,
    footerAction: <EmbedButton variant="quiet" game={id} title={name} />,
    Content: () => <GamePage entry={entry} definition={definition} />,
  };
}
