import { setTimeout as sleep } from 'node:timers/promises';

/** While several rooms are busy, their commands are taken this often. */
const GAP_MS = 30;

/** Resolves when a room may take its commands. It gives no promise if the room may do so now. */
export type TurnOf = (code: string) => Promise<void> | undefined;

/**
 * A commit, and waking up for it, cost more than the move in it. So on a busy server commands wait a
 * moment, and are judged, written and answered together. A room that is alone never waits.
 */
export function groupCommits(): TurnOf {
  let last = { code: '', at: -Infinity };
  let next: Promise<void> | undefined;
  return (code) => {
    if (next) return next;
    const start = (): undefined => {
      last = { code, at: performance.now() };
      return (next = undefined);
    };
    const wait = last.at + GAP_MS - performance.now();
    return wait > 0 && code !== last.code ? (next = sleep(wait).then(start)) : start();
  };
}
