import { begin, type Game, type Playthrough } from '@parlour/core';
import {
  createLocalStore,
  latestOnly,
  randomId,
  type GameDefinition,
  type HintCost,
  type Host,
  type LocalStore,
  type ScreenTypes,
} from '@parlour/games/kit';
import type { ComponentType } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { today } from '../../platform/clock.ts';
import { readText, setErased, watchStorage } from '../../platform/storage.ts';
import { FREE, roundKey, type Origin } from '../../storage/keys.ts';
import { reportStorage } from '../../storage/record.ts';
import { roundData, roundRecord, type Round } from '../../storage/round.ts';
import { keepResult } from '../results/keep-result.ts';

export interface SourceProps {
  readonly round: Round;
  /** Deals the source's next round. */
  readonly next: () => void;
}

/** Where a page's rounds come from, if not free play: a daily, a challenge, a list, practice. */
export interface RoundSource {
  readonly origin: Origin;
  /** The day whose daily the deal is, even where the round does not count as that daily. */
  readonly day?: string;
  /** Whether its round had help already, as a finished daily that is opened again may have. */
  readonly helped?: boolean;
  /** The first round, or the one after `previous`; `undefined` when there are no more. */
  begin(previous: Round | null): Playthrough | undefined | Promise<Playthrough | undefined>;
  /** What a first hint would cost, given the round's view. */
  hintCost?(this: void, view: object): HintCost | undefined;
  /** Told of the move that ends a round. */
  onEnd?(this: void): void;
  /** Whether it is a pupil's work, after which no challenge is offered. */
  readonly isForClass?: boolean;
  /** One line that stands where the modes do in free play. */
  readonly Banner: ComponentType<SourceProps>;
  /** What follows an ending, in place of "Next". */
  readonly NextAction: ComponentType<SourceProps>;
}

/**
 * `value` is what the address gave. A string in answer tells the player why it cannot be played.
 */
export type OpenSource = (
  game: Game,
  value: string,
  entry: GameEntry,
) => RoundSource | string | Promise<RoundSource | string>;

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

  /**
   * Shows the stored round. It writes nothing, or two tabs would set off each other's storage
   * events for ever.
   */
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
    hintCost() {
      const { round } = store.getState();
      return round && !round.helped ? source?.hintCost?.(round.view) : undefined;
    },
    next() {
      if (!source) {
        setErased(false);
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
      if (round.id === erasedId) return reportStorage('erased');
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
      const forMedals = given?.origin.kind === 'daily';
      store.permit({ mayRestart: !given, mayChoose: !given, forMedals });
      // The browser keeps one copy of a listener, however often this is called.
      watchStorage(isCurrent);
      return restore() && !isForAnotherPage(store.heldRound());
    },
  };
}
