import type { Game, GameTypes } from '@parlour/core';
import { now } from '../../platform/clock.ts';
import { outboxKey } from '../../storage/keys.ts';
import { storedRecord } from '../../storage/record.ts';
import { roundData, type Round } from '../../storage/round.ts';

/**
 * Keeps a round that has just ended. The database would answer too late for a tab that is closed at
 * once, so it goes to localStorage first, and waits there if the filing code cannot be fetched.
 */
export function keepResult<T extends GameTypes>(game: Game<T>, round: Round<T>): void {
  if (round.origin.kind === 'practice') return;
  const finished = { ...roundData(game, { ...round, draft: undefined }), finishedAt: now() };
  storedRecord(outboxKey(round.id), () => undefined).write(finished);
  // Once the ending has been painted.
  setTimeout(() => {
    import('./outbox.ts').then((outbox) => outbox.enqueueResult(finished)).catch(console.warn);
  });
}
