/** A control marked `data-early`. Phones allow sound only if its context was made during the tap. */
export interface EarlyControl extends HTMLElement {
  audio?: AudioContext;
}

/** Opening the audio device is slow, and a link only leaves the page. */
export function mayWantSound({ isTrusted, target }: Event): boolean {
  return isTrusted && !(target instanceof Element && target.closest('a'));
}

/**
 * Ends the inline script's hold on taps, and carries out the one that it held. A screen drops
 * `data-early` from a control once the loaded round has made such a tap meaningless.
 */
export function releaseEarlyTap(wakeAudio: (made?: AudioContext) => void): void {
  document.documentElement.dataset.ready = '';
  const controls = [...document.querySelectorAll<EarlyControl>('[data-pending]')];
  for (const control of controls) delete control.dataset.pending;
  // Only one early tap is replayed, however many controls were tapped.
  const [first] = controls;
  if (!first) return;
  wakeAudio(first.audio);
  if ('early' in first.dataset) first.click();
}
