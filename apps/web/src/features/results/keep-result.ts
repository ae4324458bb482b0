import type { Game, GameTypes } from '@parlour/core';
import { now } from '../../platform/clock.ts';
import { outboxKey } from '../../storage/keys.ts';
import { storedRecord } from '../../storage/record.ts';
import { roundData, type Round } from '../../storage/round.ts';
import type { Summary } from '../../storage/summary.ts';

/**
 * The database would answer too late for a tab that is closed at once, so a round goes to
 * localStorage first, and waits there if the filing code cannot be fetched.
 */
function keep(id: string, finished: object): void {
  storedRecord(outboxKey(id), () => undefined).write(finished);
  // Once the ending has been painted.
  setTimeout(() => {
    import('./outbox.ts').then((outbox) => outbox.enqueueResult(finished)).catch(console.warn);
  });
}

/** Keeps a round that has just ended. */
export function keepResult<T extends GameTypes>(game: Game<T>, round: Round<T>): void {
  if (round.origin.kind === 'practice') return;
  keep(round.id, { ...roundData(game, { ...round, draft: undefined }), finishedAt: now() });
}

type Scored = Pick<Summary, 'id' | 'game' | 'startedOn' | 'finishedAt' | 'status' | 'helped'>;

/** Keeps a room's round that has no moves to replay. */
export function keepPoints(round: Scored & { readonly points: number }): void {
  keep(round.id, { ...round, save: null });
}
