export const isUnseen = (): boolean => 'prerendering' in document && Boolean(document.prerendering);

/**
 * Runs a task once the player has the page before them, which is nearly always now. Chrome may load
 * a game unseen, on the home page's advice, and such a page must neither deal nor store anything.
 */
export function whenShown(task: () => void): void {
  if (isUnseen()) document.addEventListener('prerenderingchange', task, { once: true });
  else task();
}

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
