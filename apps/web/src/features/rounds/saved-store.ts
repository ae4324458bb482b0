import { begin, type Playthrough } from '@parlour/core';
import {
  createLocalStore,
  latestOnly,
  randomId,
  type GameDefinition,
  type Host,
  type LocalStore,
  type ScreenTypes,
} from '@parlour/games/kit';
import { today } from '../../platform/clock.ts';
import { readText, watchStorage } from '../../platform/storage.ts';
import { reportRoundErased } from '../../shell/notify.ts';
import { FREE, roundKey } from '../../storage/keys.ts';
import { roundData, roundRecord, type Round } from '../../storage/round.ts';
import { keepResult } from '../results/keep-result.ts';
import type { RoundSource } from './round-source.ts';

/** A round store that saves every change, and keeps in step with other tabs. */
export interface SavedStore<T extends ScreenTypes = ScreenTypes> extends LocalStore<T, Round<T>> {
  /** Takes up the stored round of a source, or of free play. False if one must be dealt. */
  open(this: void, source?: RoundSource): boolean;
  /** Sets the stored round aside, as a way out when its screen has crashed. */
  setAside(this: void): void;
}

/** `keepsResults` is false for a game that several people play, which is nobody's own result. */
export function createSavedStore<T extends ScreenTypes>(
  definition: GameDefinition<T>,
  host: Host,
  keepsResults: boolean,
): SavedStore<T> {
  const { game } = definition;
  const whenDealt = latestOnly(host.reportFailure);
  let source: RoundSource | undefined;
  let record = roundRecord(game, FREE);
  /** A round whose record another tab has removed. It plays on, but is never stored again. */
  let erasedId: string | undefined;

  /** It writes nothing, so that two tabs cannot answer each other for ever. */
  function restore(fallback?: Round<T> | null): boolean {
    const isGone = readText(roundKey(game.id, source?.origin ?? FREE)) === null;
    erasedId = isGone ? fallback?.id : undefined;
    const round = record.read() ?? fallback;
    // Through `whenDealt`, so that a deal still on its way is dropped.
    if (round) whenDealt(round, store.restore);
    return Boolean(round);
  }

  /** False if another tab has moved on: then this one follows it. */
  function isCurrent(): boolean {
    // An erased round is restored from memory, which stops its timers.
    return !(record.isStale() && restore(store.heldRound()));
  }

  /** A player who changes language wants its words, unless they have begun on the others. */
  function isForAnotherPage(round: Round<T> | null): boolean {
    if (!round?.pageLanguage || round.pageLanguage === host.language || round.helped) return false;
    const view = game.view(round.playthrough.state);
    return view.status === 'playing' && !definition.hasProgress(view, round.draft);
  }

  function startRound(playthrough: Playthrough<T> | undefined): void {
    if (!playthrough || (record.isStale() && restore())) return;
    store.startRound({
      id: randomId(),
      origin: source?.origin ?? FREE,
      startedOn: today(),
      pageLanguage: !source && 'language' in playthrough.deal ? host.language : undefined,
      helped: source?.helped ?? false,
      playthrough,
      draft: undefined,
    });
  }

  const store: LocalStore<T, Round<T>> = createLocalStore(definition, host, {
    acceptsInput: isCurrent,
    next() {
      if (!source) {
        return whenDealt(definition.deal(randomId(), host), (deal) =>
          startRound(begin(game, deal)),
        );
      }
      // A source is opened with this store's game, so its rounds are of that game.
      whenDealt(source.begin(store.heldRound()), (begun) =>
        startRound(begun as Playthrough<T> | undefined),
      );
    },
    onChange(round, cause, status) {
      if (round.id === erasedId) return reportRoundErased();
      const ends = cause === 'moved' && status !== 'playing';
      // The result goes first: a crash between the two then cannot lose it.
      if (ends && keepsResults) keepResult(game, round);
      if (ends) source?.onEnd?.();
      record.write(roundData(game, round, status));
    },
  });

  return {
    ...store,
    setAside: () => record.setAside(),
    open(given) {
      source = given;
      record = roundRecord(game, given?.origin ?? FREE);
      store.permit({ mayRestart: !given, mayChoose: !given });
      // The browser keeps one copy of a listener, however often this is called.
      watchStorage(isCurrent);
      return restore() && !isForAnotherPage(store.heldRound());
    },
  };
}
