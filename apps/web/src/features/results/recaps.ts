import { useLoaded, type Outcome, type Recap } from '@parlour/games/kit';
import { games, type GameId } from '../../catalog/games.ts';
import { portalHost } from '../../shell/host.ts';

export type Recaps = Readonly<Record<GameId, Recap>>;

async function loadRecaps(): Promise<Recaps | undefined> {
  try {
    const loading = games.map(
      async ({ id, loadRecap }) => [id, (await loadRecap()).recap] as const,
    );
    return Object.fromEntries(await Promise.all(loading)) as Recaps;
  } catch (error) {
    portalHost.reportFailure(error);
    return undefined;
  }
}

/** Every game's wording of results; `undefined` until it has been downloaded. */
export function useRecaps(): Recaps | undefined {
  const recaps = useLoaded(loadRecaps);
  return recaps === 'failed' ? undefined : recaps;
}

/** A stored outcome in words: "Solved with 3 stars". */
export function describeOutcome(recap: Recap, outcome: Outcome): string {
  return outcome.kind === 'text' ? `${outcome.text}` : recap.describeOutcome(outcome, portalHost);
}

/** A stored mode in words: "12 cards, sum". */
export const describeMode = (recap: Recap, mode: string): string =>
  recap.modeName(mode, portalHost);
