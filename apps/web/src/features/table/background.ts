import { watchDatabase } from '../../platform/database.ts';
import { sendResults } from './outbox.ts';

const RETRY_MS = 30_000;

/** Sends finished dailies to this player's tables, from whichever page is open. */
export function start(): void {
  let sending = Promise.resolve();
  let isQueued = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function run(): Promise<void> {
    isQueued = false;
    clearTimeout(retry);
    if (!(await sendResults())) retry = setTimeout(send, RETRY_MS);
  }

  /** Any number of changes during one run cause one more. */
  function send(): void {
    if (isQueued) return;
    isQueued = true;
    sending = sending.then(run).catch(console.warn);
  }

  send();
  watchDatabase(send);
  addEventListener('online', send);
}
