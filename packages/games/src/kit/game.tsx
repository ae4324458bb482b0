import { Announcer, Button, type AnnouncerProps } from '@parlour/ui';
import { useEffect, useMemo, useRef, useState, type HTMLAttributes, type ReactNode } from 'react';
import { catalogue } from '../locales/catalogue.ts';
import { checkCatalogueNames } from './check-messages.ts';
import type { GameDefinition, ScreenTypes } from './definition.ts';
import { useLatest } from './hooks.ts';
import { HostContext } from './host.ts';
import { createMemoryHost, createMemoryStore, type MemoryStoreOptions } from './memory.ts';
import { playedSpec } from './packs.ts';
import type { RoundStore } from './round-store.ts';
import { GameScreen } from './session.tsx';
import './standalone.css';
import type { Messages } from './text.ts';

/** The props of every game. All are optional, and any others go to its outer `<div>`. */
export interface GameProps<T extends ScreenTypes = ScreenTypes>
  extends MemoryStoreOptions<T>, Omit<HTMLAttributes<HTMLDivElement>, 'children'> {
  /** Another language, or other words. It is read once. The default is English. */
  readonly messages?: Messages;
  /** The default is the theme around it, or else `night`. */
  readonly theme?: 'night' | 'light';
  /** Whether sound is on. The player can change it. The default is `true`. */
  readonly sound?: boolean;
  /** The app's own round store, in place of the props that deal, `hints` and the callbacks. */
  readonly store?: RoundStore<T>;
  /** Takes keys from the whole page, not only while it has the focus. It is read once. */
  readonly ownsPage?: boolean;
}

/** A whole game that needs nothing around it. A new `seed`, `options`, `deal` or `daily` starts it afresh. */
export function Game<T extends ScreenTypes>({
  definition,
  seed,
  options,
  deal,
  daily,
  hints = true,
  defaultSave,
  onMove,
  onEnd,
  messages,
  theme,
  sound = true,
  store: givenStore,
  ownsPage = false,
  className,
  ...rest
}: Omit<GameProps<T>, 'messages'> & {
  readonly definition: GameDefinition<T>;
  /** A game of the app's own may have catalogues of its own. */
  readonly messages?: Messages<string>;
}): ReactNode {
  const [announcement, setAnnouncement] = useState<AnnouncerProps['message']>(null);
  const [failure, setFailure] = useState<string>();
  const [words] = useState(messages);
  const [host] = useState(() =>
    createMemoryHost({
      messages,
      ownsPage,
      announce: (text) => setAnnouncement((last) => ({ id: (last?.id ?? 0) + 1, text })),
      reportFailure: (error) => setFailure(error instanceof Error ? error.message : String(error)),
    }),
  );

  const callbacks = useLatest({ onMove, onEnd });
  // The options are compared by value, so that an object in the JSX does not deal at every render.
  const dealKey = JSON.stringify({
    seed: seed ?? undefined,
    options: options ?? undefined,
    deal,
    daily,
  });
  const [first, setFirst] = useState({ dealKey, defaultSave });
  if (first.defaultSave && first.dealKey !== dealKey) setFirst({ dealKey, defaultSave: null });
  const ownStore = useMemo(() => {
    return createMemoryStore(definition, host, {
      ...(JSON.parse(dealKey) as MemoryStoreOptions<T>),
      defaultSave: first.defaultSave,
      onMove: (save) => callbacks.current.onMove?.(save),
      onEnd: (ending) => callbacks.current.onEnd?.(ending),
    });
  }, [definition, host, dealKey, first, callbacks]);

  useEffect(() => checkCatalogueNames(words, definition.game.id), [words, definition]);

  // Dealt after the first render, which must match the server's, and once, even in strict mode.
  const dealtBy = useRef<RoundStore<T> | null>(null);
  useEffect(() => {
    if (givenStore || dealtBy.current === ownStore) return;
    dealtBy.current = ownStore;
    setFailure(undefined);
    // Entries that an earlier seed dealt would change what this one draws.
    host.preference(playedSpec(definition.game.id)).set({ played: [] });
    try {
      ownStore.next();
    } catch (error) {
      host.reportFailure(error);
    }
  }, [definition, givenStore, ownStore, host]);
  useEffect(() => ownStore.permit({ mayHint: hints }), [ownStore, hints]);
  useEffect(() => host.settings.set({ sound }), [host, sound]);

  const outer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { open, wake, close } = host.speaker;
    const scope = host.ownsPage ? document : outer.current;
    const listening = new AbortController();
    const capture = { capture: true, signal: listening.signal };
    scope?.addEventListener('pointerdown', open, capture);
    for (const type of ['pointerup', 'click', 'keydown'])
      scope?.addEventListener(type, () => wake(), capture);
    return () => {
      listening.abort();
      close();
    };
  }, [host]);

  return (
    <div
      lang={host.language}
      data-parlour-theme={theme}
      {...rest}
      className={className ? `pl-standalone ${className}` : 'pl-standalone'}
      ref={outer}
    >
      {failure && (
        <p className="game-failure" role="alert">
          {failure}
        </p>
      )}
      {/* The player must ask for a new round, since its first move would overwrite the app's save. */}
      {failure && first.defaultSave && (
        <Button className="game-restart" onClick={() => setFirst({ dealKey, defaultSave: null })}>
          {host.text(catalogue('kit'))('discardLeave')}
        </Button>
      )}
      <HostContext.Provider value={host}>
        <GameScreen definition={definition} store={givenStore ?? ownStore} />
      </HostContext.Provider>
      <Announcer message={announcement} />
    </div>
  );
}
