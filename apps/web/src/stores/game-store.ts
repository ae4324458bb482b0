import { begin, play, type GameTypes, type Playthrough } from '@parlour/core';
import { createStore } from 'zustand';
import { findOccasion } from '../occasions/find-occasion.ts';
import { randomId } from '@parlour/games/kit';
import { today } from '../platform/clock.ts';
import { watchStorage } from '../platform/storage.ts';
import { announce } from '../shell/announcements.ts';
import type { GameSetup, GameState, GameStore, Table } from './game-types.ts';
import { keepResult } from '../features/results/keep-result.ts';
import { NOT_LOADED, reportNotLoaded } from '../shell/notify.ts';
import {
  roundData,
  roundRecord,
  type Origin,
  type Round,
  type SavedRound,
} from '../storage/round.ts';

const FREE: Origin = { kind: 'free' };

/** Makes the store of any game: dealing, moves, saving, and keeping in step with other tabs. */
export function createGameStore<T extends GameTypes, Draft>(
  setup: GameSetup<T, Draft>,
): GameStore<T, Draft> {
  const { game, keepsResults = true } = setup;
  const store = createStore<GameState<T, Draft>>(() => ({
    table: null,
    occasion: null,
    failure: null,
  }));
  let record = roundRecord(game, FREE);
  let roundOver = new AbortController();
  let opened = false;
  let latestDeal = 0;

  function lay({ round, draft }: SavedRound<T>): Table<T, Draft> {
    roundOver.abort();
    roundOver = new AbortController();
    announce('');
    const view = game.view(round.playthrough.state);
    return { round, view, draft: setup.draft(draft, view), signal: roundOver.signal, live: false };
  }

  function commit(table: Table<T, Draft>): void {
    record.write(roundData(game, table));
    store.setState({ table });
  }

  /** Takes up the stored round, if there is one. It writes nothing, so tabs cannot echo for ever. */
  function adopt(fallback?: SavedRound<T> | null): boolean {
    const saved = record.read() ?? fallback;
    if (!saved) return false;
    const { playthrough } = saved.round;
    const action = setup.onLoad?.(game.view(playthrough.state));
    const resumed = action ? play(game, playthrough, action) : playthrough;
    latestDeal++;
    store.setState({ table: lay({ ...saved, round: { ...saved.round, playthrough: resumed } }) });
    return true;
  }

  /** The table, unless another tab has moved on: then this tab follows and its input is dropped. */
  function currentTable(): Table<T, Draft> | null {
    const { table } = store.getState();
    // An erased round is laid out afresh, which stops every timer that would write it back.
    return record.isStale() && adopt(table) ? null : table;
  }

  function seat(playthrough: Playthrough<T>): void {
    const { table: previous, occasion } = store.getState();
    const origin = occasion?.origin ?? FREE;
    const helped = occasion?.helped ?? false;
    const round = { id: randomId(), origin, startedOn: today(), helped, playthrough };
    const table = lay({ round, draft: undefined });
    commit(table);
    if (previous) setup.onDeal?.(table.view);
  }

  function fail(error: unknown): void {
    console.warn(error);
    if (store.getState().table) reportNotLoaded();
    else store.setState({ failure: NOT_LOADED });
  }

  /** Goes on at once if it can, so that a key pressed right after a deal meets the new round. */
  function whenDealt<Dealt>(dealt: Dealt | Promise<Dealt>, take: (dealt: Dealt) => void): void {
    const ticket = ++latestDeal;
    const takeIfLatest = (value: Dealt): void => {
      if (ticket === latestDeal && !(record.isStale() && adopt())) take(value);
    };
    if (dealt instanceof Promise) dealt.then(takeIfLatest).catch(fail);
    else takeIfLatest(dealt);
  }

  function next(): void {
    const { table, occasion } = store.getState();
    if (occasion) {
      whenDealt(occasion.begin(table?.round ?? null), (begun) => {
        // An occasion is opened with this store’s game, so its rounds are of that game.
        if (begun) seat(begun as Playthrough<T>);
      });
    } else {
      whenDealt(setup.deal(randomId()), (deal) => seat(begin(game, deal)));
    }
  }

  function resumeOrDeal(): void {
    watchStorage(currentTable);
    if (!adopt()) next();
  }

  function open(): void {
    if (opened) return;
    opened = true;
    const asked = findOccasion(game);
    if (!asked) return resumeOrDeal();
    asked
      .then((occasion) => {
        if (typeof occasion === 'string') return store.setState({ failure: occasion });
        record = roundRecord(game, occasion.origin);
        store.setState({ occasion });
        resumeOrDeal();
      })
      .catch(fail);
  }

  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    game,
    open,
    next,
    setAside: () => record.setAside(),
    act(action, draft) {
      const table = currentTable();
      if (!table) return 'unavailable';
      const playthrough = play(game, table.round.playthrough, action);
      if (playthrough === table.round.playthrough) return game.refusal(playthrough.state, action);
      const view = game.view(playthrough.state);
      const helped = table.round.helped || (setup.isHelped?.(view) ?? false);
      const round: Round<T> = { ...table.round, playthrough, helped };
      // The result goes first: a crash between the two then cannot lose it.
      if (keepsResults && view.status !== 'playing') keepResult(game, round);
      commit({ ...table, round, view, draft: draft ?? table.draft, live: true });
      setup.onMove({ action, before: table.view, after: view, signal: table.signal });
      return null;
    },
    setDraft(draft) {
      const table = currentTable();
      if (table) commit({ ...table, draft });
    },
    markHelped() {
      const table = currentTable();
      if (table?.view.status !== 'playing') return;
      commit({ ...table, round: { ...table.round, helped: true } });
    },
  };
}
