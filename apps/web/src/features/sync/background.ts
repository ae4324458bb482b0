import { watchDatabase } from '../../platform/database.ts';
import { watchOwnWrites, writeText } from '../../platform/storage.ts';
import { usesKey } from '../../storage/keys.ts';
import { readLink } from '../../storage/link.ts';
import { sync, useSyncState } from './linking.ts';
import { hasChanges } from './sync.ts';

/** How often a page that is on screen asks what is new. */
const POLL_MS = 10_000;
/** A run of moves goes in one entry. A result goes sooner, since its tab may be about to close. */
const MOVES_MS = 2000;
const RESULT_MS = 200;
/** A room's report changes with every answer and is sent whole, so a page rests after a large send. */
const BYTES_PER_MS = 5;
const LONGEST_REST_MS = 120_000;

/** Keeps this page in step with linked devices. Nothing in a game ever waits for it. */
export function start(): void {
  // A tab that was syncing as another unlinked may have asked for this again.
  if (!readLink()) writeText(usesKey('sync'), null);
  let isBusy = false;
  let notBefore = 0;

  async function run(onlyToSend: boolean): Promise<void> {
    const link = readLink();
    const { problem } = useSyncState.getState();
    // After a failure only the poll tries again, and a deleted log never returns.
    if (!link || (onlyToSend && problem) || problem?.reason === 'deleted') return;
    if (isBusy) return sendSoon();
    isBusy = true;
    if (!onlyToSend || (await hasChanges(link.key).catch(() => true))) {
      const failure = await sync();
      const restMs = Math.min(
        (useSyncState.getState().sentBytes ?? 0) / BYTES_PER_MS,
        LONGEST_REST_MS,
      );
      const waitMs = failure && 'retryAfterMs' in failure ? failure.retryAfterMs : restMs;
      notBefore = performance.now() + (waitMs ?? 0);
    }
    isBusy = false;
  }

  /** Gives a function whose calls within `ms` lead to one send. */
  function gathered(ms: number): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function send(): void {
      timer = undefined;
      // Other tabs hear of a change too, and leave it to the one on screen.
      if (!document.hidden) void run(true);
    }
    return () => void (timer ??= setTimeout(send, Math.max(ms, notBefore - performance.now())));
  }

  const sendSoon = gathered(MOVES_MS);
  const poll = (): void => void (document.hidden || performance.now() < notBefore || run(false));
  poll();
  setInterval(poll, POLL_MS);
  for (const event of ['online', 'focus']) addEventListener(event, poll);
  // A phone that is being put away sends its last moves at once.
  document.addEventListener('visibilitychange', () => (document.hidden ? void run(true) : poll()));
  watchDatabase(gathered(RESULT_MS));
  watchOwnWrites(sendSoon);
}
