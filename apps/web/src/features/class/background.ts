import { keptHere } from '../reports/report.ts';
import { closeLessons } from './close-lessons.ts';
import { sendLeftBehind } from './pupil-log.ts';
import { fileAndCredit, syncChanged } from './teacher-log.ts';

function send(): void {
  Promise.all([sendLeftBehind(), syncChanged(), closeLessons()]).catch(console.warn);
}

/**
 * Sends whatever was done to a class, by its teacher or a pupil, while there was no connection, and
 * files the results of rooms and links on whichever page they arrive.
 */
export function start(): void {
  send();
  addEventListener('online', send);
  fileAndCredit(Object.values(keptHere.getState())).catch(console.warn);
  keptHere.subscribe((kept, before) => {
    const fresh = Object.values(kept).filter((report) => report !== before[report.id]);
    fileAndCredit(fresh).catch(console.warn);
  });
}
