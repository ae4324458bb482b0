import type { Game } from '@parlour/core';
import {
  useLoaded,
  type GameDefinition,
  type Host,
  type RoundStore,
  type ScreenTypes,
  type Slots,
} from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import type { ComponentType, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { GameEntry } from '../../catalog/games.ts';
import { hostPacks } from '../../features/lists/host-packs.ts';
import {
  createSavedStore,
  type RoundSource,
  type SavedStore,
  type SourceProps,
} from '../../features/rounds/saved-store.ts';
import { portalHost } from '../../shell/host.ts';
import { reportNotLoaded } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/game');

/** The host of a game's own page, where every round is saved. */
export function createGameHost(): Host {
  const stores = new Map<string, unknown>();
  const host: Host = {
    ...portalHost,
    packs: hostPacks,
    practise: (game, position) =>
      void import('../../features/practice/source.tsx')
        .then(({ startPractice }) => startPractice(game, position))
        .catch(reportNotLoaded),
    storeFor<T extends ScreenTypes>(definition: GameDefinition<T>) {
      const { id } = definition.game;
      if (!stores.has(id)) {
        const store = createSavedStore(definition, host, false);
        store.open();
        stores.set(id, store);
      }
      return stores.get(id) as RoundStore<T>;
    },
  };
  return host;
}

/** Gives a part of the page the round with its origin and deal, which no screen may see. */
function withRound<T extends ScreenTypes>(
  store: SavedStore<T>,
  Part: ComponentType<SourceProps>,
): ComponentType {
  return function WithRound(): ReactNode {
    const round = useStore(store, store.heldRound);
    return round && <Part round={round} next={store.next} />;
  };
}

type ChallengeModule = typeof import('../../features/challenge/send.tsx');

export const loadChallenge = (): Promise<ChallengeModule> =>
  import('../../features/challenge/send.tsx');

/** What the portal puts into a game's frame: a source's banner and next action, and the challenge. */
export function gameSlots<T extends ScreenTypes>(
  entry: GameEntry,
  game: Game,
  store: SavedStore<T>,
  source: RoundSource | undefined,
): Slots {
  function Challenge({ round }: SourceProps): ReactNode {
    const module = useLoaded(loadChallenge);
    if (round.origin.kind === 'practice') return null;
    return typeof module === 'object' ? (
      <module.ChallengeButton game={game} gameName={entry.name} round={round} day={source?.day}>
        {t('challenge')}
      </module.ChallengeButton>
    ) : (
      <Button disabled={!module} onClick={reportNotLoaded}>
        {t('challenge')}
      </Button>
    );
  }

  return {
    Banner: source && withRound(store, source.Banner),
    NextAction: source && withRound(store, source.NextAction),
    MoreActions: source?.isForClass ? undefined : withRound(store, Challenge),
  };
}
