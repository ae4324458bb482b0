import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { catalogue } from '../locales/catalogue.ts';
import type { GameDefinition, ScreenTypes } from './definition.ts';
import { useHost, type Host } from './host.ts';
import type { PreferenceSpec } from './preference.ts';
import type { ActiveRound, HintCost, Permissions, RoundStore } from './round-store.ts';
import { after } from './timer.ts';

/** How long an ending ignores input: longer than a hurried double tap, shorter than reading it. */
const GUARD_MS = 1000;

/** Animation and message state. Every move and every new round empties it. */
export interface Transient<State> extends Pick<
  StoreApi<Partial<State>>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  set(this: void, changes: Partial<State>): void;
  /** Aborted when it is next emptied: for timers and sounds that the next move should stop. */
  signal(this: void): AbortSignal;
  /** Empties it now, and gives the new signal. */
  reset(this: void): AbortSignal;
}

/** The question to ask before a round is discarded. Each part has a default. */
export interface DiscardWording {
  readonly title?: string;
  readonly text?: string;
  readonly stayLabel?: string;
  readonly leaveLabel?: string;
  /** Asks even if this round has nothing to lose, as when its ending is not yet on show. */
  readonly always?: boolean;
}

/** What the frame shows on the kit's behalf. */
export interface FrameState {
  /** While true, controls marked `data-guard` take no click, whether by finger or by key. */
  readonly guarded: boolean;
  /** The kind of led round that is shown in place of the player's own, on a big screen. */
  readonly leading: 'reveal' | 'finish' | null;
  /** The question on show, before a round is discarded or a hint is paid for. */
  readonly discard: (DiscardWording & { readonly run: () => void }) | null;
}

/** One game on one screen: its store and host, and the state that the kit keeps for it. */
export interface Session<T extends ScreenTypes = ScreenTypes> {
  readonly definition: GameDefinition<T>;
  readonly store: RoundStore<T>;
  readonly host: Host;
  readonly transient: Transient<T['transient']>;
  readonly frame: StoreApi<FrameState>;
  /** Whether the game fills the screen. A game shown within another shares that game's. */
  readonly bigScreen: StoreApi<boolean>;
  /** The game's element, once it is on the page. */
  readonly element: HTMLElement | null;
  /** The frame's way to set `element`. */
  attach(this: void, element: HTMLElement | null): void;
  /** Guards an ending against a late tap or key. The frame does so itself when a round ends. */
  guard(this: void, ms?: number): void;
  /** Runs something that replaces the round, asking first if that would cost the player anything. */
  confirmDiscard(this: void, run: () => void, wording?: DiscardWording): void;
  /**
   * Takes a hint, asking first if it costs anything. `take` stands in for the store's `hint`, and
   * `cost` is the game's own, for a store that names none.
   */
  askForHint(this: void, take?: () => void, cost?: HintCost): void;
  /** Starts to follow the store. The function that it returns stops that, and every timer. */
  connect(this: void): () => void;
}

/** Whether replacing a round would cost its player anything: moves, typing or a hint. */
function isAtStake<T extends ScreenTypes>(
  { hasProgress }: GameDefinition<T>,
  round: ActiveRound<T> | null,
): boolean {
  return round?.view.status === 'playing' && (round.helped || hasProgress(round.view, round.draft));
}

function createTransient<State>(): Transient<State> {
  const empty: Partial<State> = {};
  const store = createStore<Partial<State>>(() => empty);
  let lifetime = new AbortController();
  return {
    ...store,
    set: (changes) => store.setState(changes),
    signal: () => lifetime.signal,
    reset() {
      lifetime.abort();
      lifetime = new AbortController();
      store.setState(empty, true);
      return lifetime.signal;
    },
  };
}

function createSession<T extends ScreenTypes>(
  definition: GameDefinition<T>,
  store: RoundStore<T>,
  host: Host,
  bigScreen: StoreApi<boolean>,
): Session<T> {
  const transient = createTransient<T['transient']>();
  const frame = createStore<FrameState>(() => ({ guarded: false, leading: null, discard: null }));
  let guarding = new AbortController();
  let element: HTMLElement | null = null;

  function unguard(): void {
    guarding.abort();
    if (frame.getState().guarded) frame.setState({ guarded: false });
  }

  const session: Session<T> = {
    definition,
    store,
    host,
    transient,
    frame,
    bigScreen,
    get element() {
      return element;
    },
    attach: (attached) => void (element = attached),
    guard(ms = GUARD_MS) {
      guarding.abort();
      guarding = new AbortController();
      frame.setState({ guarded: true });
      after(ms, guarding.signal, unguard);
    },
    confirmDiscard(run, wording) {
      const costs = isAtStake(definition, store.getState().round);
      if (costs || wording?.always) frame.setState({ discard: { ...wording, run } });
      else run();
    },
    askForHint(run = store.hint, ownCost) {
      const cost = store.hintCost?.() ?? ownCost;
      if (!cost) return run();
      const t = host.text(catalogue('kit'));
      const wording = { title: t('hintTitle'), stayLabel: cost.keepLabel, leaveLabel: t('hint') };
      frame.setState({ discard: { ...wording, text: cost.text, run } });
    },
    connect() {
      const unsubscribe = store.subscribe(({ round }, { round: before }) => {
        if (round?.view !== before?.view) transient.reset();
        if (round?.signal === before?.signal) return;
        // Nothing of a round outlives it, whether it was replaced here or from another tab.
        host.announce('');
        unguard();
        if (frame.getState().discard) frame.setState({ discard: null });
      });
      const stopEffects = store.onEvent((event) => definition.runEffects(event, session));
      return () => {
        unsubscribe();
        stopEffects();
        transient.reset();
        unguard();
      };
    },
  };
  return session;
}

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
  return useStore(useSession().store, (state) => state[name] ?? false);
}

/** Whether a change of options must wait for the next round: this one is at stake, or is an ending. */
export function useKeepsRound(): boolean {
  const { definition, store } = useSession();
  return useStore(
    store,
    ({ round }) => round?.view.status !== 'playing' || isAtStake(definition, round),
  );
}

/** The transient state, as it changes. */
export function useTransient<T extends ScreenTypes = ScreenTypes>(): Partial<T['transient']> {
  return useStore(useSession<T>().transient);
}

/**
 * Remembers a choice and deals a round by it, unless the player would rather keep this one. In
 * leader mode, only the led round follows the choice.
 */
export function choose<T extends ScreenTypes, Fields extends object>(
  { host, store, frame, confirmDiscard }: Session<T>,
  spec: PreferenceSpec<Fields>,
  changes: Partial<Fields>,
): void {
  if (frame.getState().leading) return host.preference(spec).set(changes);
  confirmDiscard(() => {
    host.preference(spec).set(changes);
    store.next();
  });
}
