import { wakeAudio } from './audio.ts';

/** A control marked `data-early`. Phones allow sound only if its context was made during the tap. */
export interface EarlyControl extends HTMLElement {
  audio?: AudioContext;
}

/**
 * Ends the inline script's hold on taps, and carries out the one that it held. A screen drops
 * `data-early` from a control once the loaded round has made such a tap meaningless.
 */
export function releaseEarlyTap(): void {
  document.documentElement.dataset.ready = '';
  const control = document.querySelector<EarlyControl>('[data-pending]');
  if (!control) return;
  delete control.dataset.pending;
  wakeAudio(control.audio);
  if ('early' in control.dataset) control.click();
}
