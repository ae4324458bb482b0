import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import type { GameDefinition, ScreenTypes } from './definition.ts';
import { useHost } from './host.ts';
import type { ActiveRound, Permissions, RoundStore } from './round-store.ts';
import { createSession, type Session } from './session.ts';

const SessionContext = createContext<unknown>(null);

/** Props of {@link GameScreen}. */
export interface GameScreenProps<T extends ScreenTypes> {
  /** The game to show. */
  readonly definition: GameDefinition<T>;
  /** Its round. Keep it the same between renders. */
  readonly store: RoundStore<T>;
}

/** A game's screen, driven by a round store and by the surrounding host. */
export function GameScreen<T extends ScreenTypes>({
  definition,
  store,
}: GameScreenProps<T>): ReactNode {
  const host = useHost();
  const outer = useContext(SessionContext) as Session | null;
  const [bigScreen] = useState(() => outer?.bigScreen ?? createStore<boolean>(() => false));
  const session = useMemo(
    () => createSession(definition, store, host, bigScreen),
    [definition, store, host, bigScreen],
  );
  useEffect(() => session.connect(), [session]);
  return (
    <SessionContext.Provider value={session}>
      <definition.Screen />
    </SessionContext.Provider>
  );
}

/** The session of the surrounding {@link GameScreen}. `T` must be that game's types. */
export function useSession<T extends ScreenTypes = ScreenTypes>(): Session<T> {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This part of a game needs a GameScreen above it.');
  return session as Session<T>;
}

/** The whole round, as it changes. For one part of it, use `useStore` on the session's store. */
export function useRound<T extends ScreenTypes = ScreenTypes>(): ActiveRound<T> | null {
  return useStore(useSession<T>().store, ({ round }) => round);
}

/** Whether there is a round to take input. */
export function useReady(): boolean {
  return useStore(useSession().store, ({ round }) => round !== null);
}

/** Whether the store allows something. */
export function usePermission(name: keyof Permissions): boolean {
  return useStore(useSession().store, (state) => state[name]);
}

/** The transient state, as it changes. */
export function useTransient<T extends ScreenTypes = ScreenTypes>(): Partial<T['transient']> {
  return useStore(useSession<T>().transient);
}
