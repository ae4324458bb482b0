import { sendLeftBehind } from './pupil-log.ts';
import { syncChanged } from './teacher-log.ts';

function send(): void {
  Promise.all([sendLeftBehind(), syncChanged()]).catch(console.warn);
}

/** Sends whatever was done to a class, by its teacher or a pupil, while there was no connection. */
export function start(): void {
  send();
  addEventListener('online', send);
}
