import { play, type CommonReason, type Playthrough, type Status } from '@parlour/core';
import { createStore, type StoreApi } from 'zustand';
import type { GameDefinition, Move, ScreenTypes } from './definition.ts';
import type { Host } from './host.ts';

/** A round as its player may see it. */
export interface ActiveRound<T extends ScreenTypes = ScreenTypes> {
  readonly id: string;
  readonly view: T['view'];
  readonly draft: T['draft'];
  readonly helped: boolean;
  /** False until a move is made here, so that a loaded round is not celebrated again. */
  readonly live: boolean;
  /** Aborted when the round is replaced: hang every timer and sound on it. */
  readonly signal: AbortSignal;
  /** The deal and the moves, for a review. `null` for as long as they would give something away. */
  readonly finished: Playthrough<T> | null;
}

/** What the player may ask of a store, besides moves. */
export interface Permissions {
  /** Whether `next` deals another round at any time. A daily, say, is played once. */
  readonly mayRestart: boolean;
  /** Whether the player's choice of mode and options shapes that round. */
  readonly mayChoose: boolean;
  readonly mayHint: boolean;
  /** Whether the round earns a medal that is kept, as a daily does. */
  readonly forMedals?: boolean;
}

/** What a player is told, and must agree to, before a hint. */
export interface HintCost {
  /** A sentence, such as "A hint halves your points for this round." */
  readonly text: string;
  /** The button that does without the hint. The default is "Keep playing". */
  readonly keepLabel?: string;
}

/** The state of a {@link RoundStore}. */
export interface RoundState<T extends ScreenTypes = ScreenTypes> extends Permissions {
  /** `null` until there is a round, as in a prerendered page. */
  readonly round: ActiveRound<T> | null;
  /**
   * Whether the definition's `isHelped` marks a round as helped. A room's store leaves it out, so
   * that Simon does not call it help when the host's Pause shows a sequence again.
   */
  readonly usesIsHelped?: boolean;
}

/** What a store tells, straight after the change of state that goes with it. */
export type RoundEvent<T extends ScreenTypes = ScreenTypes> =
  | ({ readonly type: 'moved' } & Move<T>)
  | {
      readonly type: 'refused';
      readonly action: T['action'];
      readonly reason: T['reason'] | CommonReason;
    }
  /** A new round has replaced another. The first round, and a loaded one, come in silence. */
  | { readonly type: 'dealt'; readonly view: T['view'] }
  | { readonly type: 'hinted'; readonly hint: T['hint'] | null };

/** All that a screen knows of its round, whether that is in memory, saved or on a server. */
export interface RoundStore<T extends ScreenTypes = ScreenTypes> extends Pick<
  StoreApi<RoundState<T>>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  /** Asks for a move. If it is accepted, `draft` replaces the round's draft with it. */
  dispatch(this: void, action: T['action'], draft?: T['draft']): void;
  setDraft(this: void, draft: T['draft']): void;
  /** Asks for a hint, which comes as an event and marks the round as helped. */
  hint(this: void): void;
  /** What a hint would cost now. With no cost, it is given without a question. */
  hintCost?(this: void): HintCost | undefined;
  /** Asks for the next round. */
  next(this: void): void;
  /** Listens for events, until the function that it returns is called. */
  onEvent(this: void, listener: (event: RoundEvent<T>) => void): () => void;
}

/** A round with its secrets, as the owner of a {@link LocalStore} sees it. */
export interface HeldRound<T extends ScreenTypes = ScreenTypes> {
  readonly id: string;
  readonly playthrough: Playthrough<T>;
  readonly helped: boolean;
  readonly draft: unknown;
}

/** Whoever makes a {@link LocalStore}: it finds the rounds, and may keep them. */
export interface StoreOwner<Round> extends Pick<RoundStore, 'hintCost'> {
  /** Finds the next round and gives it to `startRound`. */
  next(this: void): void;
  /** Asked before each input. False drops that input, as when another tab has moved on. */
  acceptsInput?(this: void): boolean;
  /** Told of each change before the screen is. */
  onChange?(this: void, round: Round, cause: 'dealt' | 'moved' | 'edited', status: Status): void;
}

/** A round store whose rules run on this device. Give a screen only its `RoundStore` part. */
export interface LocalStore<
  T extends ScreenTypes = ScreenTypes,
  Round extends HeldRound<T> = HeldRound<T>,
> extends RoundStore<T> {
  heldRound(this: void): Round | null;
  startRound(this: void, round: Round): void;
  /** Takes up a round that was saved. It tells nobody and changes nothing that is stored. */
  restore(this: void, round: Round): void;
  permit(this: void, permissions: Partial<Permissions>): void;
}

/** Plays a game's rules on the rounds that its owner supplies. */
export function createLocalStore<T extends ScreenTypes, Round extends HeldRound<T> = HeldRound<T>>(
  definition: GameDefinition<T>,
  host: Host,
  owner: StoreOwner<Round>,
): LocalStore<T, Round> {
  const { game } = definition;
  const store = createStore<RoundState<T>>(() => ({
    round: null,
    mayRestart: true,
    mayChoose: true,
    mayHint: true,
    usesIsHelped: true,
  }));
  const listeners = new Set<(event: RoundEvent<T>) => void>();
  let held: Round | null = null;
  let lifetime = new AbortController();

  const emit = (event: RoundEvent<T>): void => listeners.forEach((listener) => listener(event));

  function show(round: Round, view: T['view'], live: boolean): void {
    held = round;
    const { id, helped, draft, playthrough } = round;
    const finished = view.status === 'playing' ? null : playthrough;
    store.setState({ round: { id, view, draft, helped, live, finished, signal: lifetime.signal } });
  }

  function activate(round: Round, isNew = false): T['view'] {
    lifetime.abort();
    lifetime = new AbortController();
    const view = game.view(round.playthrough.state);
    const helped = round.helped || definition.isHelped(view);
    const ready = { ...round, helped, draft: definition.readDraft(round.draft, view) };
    if (isNew) owner.onChange?.(ready, 'dealt', view.status);
    show(ready, view, false);
    return view;
  }

  /** The round to act on, or `null` if there is none or its owner has just replaced it. */
  function current(): { round: Round; view: T['view']; live: boolean } | null {
    const shown = (owner.acceptsInput?.() ?? true) ? store.getState().round : null;
    return held && shown && { round: held, view: shown.view, live: shown.live };
  }

  function edit(changes: Partial<HeldRound<T>>): void {
    const now = current();
    if (!now) return;
    const round = { ...now.round, ...changes };
    owner.onChange?.(round, 'edited', now.view.status);
    show(round, now.view, now.live);
  }

  async function hint(): Promise<void> {
    const asked = current();
    if (asked?.view.status !== 'playing' || !store.getState().mayHint) return;
    const found = await definition.hint(asked.round.playthrough, host);
    // The player may have moved on while the coach was loading, here or in another tab.
    if (current()?.round.playthrough !== asked.round.playthrough) return;
    if (found !== null) edit({ helped: true });
    emit({ type: 'hinted', hint: found });
  }

  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    next: owner.next,
    hintCost: owner.hintCost,
    heldRound: () => held,
    permit: (permissions) => store.setState(permissions),
    setDraft: (draft) => edit({ draft }),
    hint: () => void hint().catch(host.reportFailure),
    onEvent(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    startRound(round) {
      const replaces = held !== null;
      const view = activate(round, true);
      if (replaces) emit({ type: 'dealt', view });
    },
    restore(round) {
      const action = definition.actionOnRestore(game.view(round.playthrough.state));
      activate(action ? { ...round, playthrough: play(game, round.playthrough, action) } : round);
    },
    dispatch(action, draft) {
      const now = current();
      if (!now) return;
      const playthrough = play(game, now.round.playthrough, action);
      if (playthrough === now.round.playthrough) {
        const reason = game.refusal(playthrough.state, action) ?? 'malformed';
        return emit({ type: 'refused', action, reason });
      }
      const after = game.view(playthrough.state);
      const helped = now.round.helped || definition.isHelped(after);
      const round = { ...now.round, playthrough, helped, draft: draft ?? now.round.draft };
      owner.onChange?.(round, 'moved', after.status);
      show(round, after, true);
      emit({ type: 'moved', action, before: now.view, after });
    },
  };
}

/**
 * Takes the latest of several deals that may each have to wait, and takes it at once if it can:
 * a key pressed straight after "Next" must meet the new round.
 */
export function latestOnly(
  onError: (error: unknown) => void,
): <Value>(value: Value | Promise<Value>, take: (value: Value) => void) => void {
  let latest = 0;
  return (value, take) => {
    const ticket = ++latest;
    if (!(value instanceof Promise)) return take(value);
    value.then((settled) => ticket === latest && take(settled)).catch(onError);
  };
}
