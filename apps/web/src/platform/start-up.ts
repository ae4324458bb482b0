/** Whether Chrome is loading this page in the background, in case the player goes to it. */
export const isUnseen = (): boolean => 'prerendering' in document && Boolean(document.prerendering);

/**
 * Runs a task once the page is on screen, which is nearly always at once. A page that is loaded in
 * the background must neither deal nor store anything, since it may never be visited.
 */
export function whenShown(task: () => void): void {
  if (isUnseen()) document.addEventListener('prerenderingchange', task, { once: true });
  else task();
}

/**
 * A control marked `data-early`: the inline script remembers a tap on it that comes before the game
 * has loaded. It makes `audio` during that tap, because phones allow sound only then.
 */
export interface EarlyControl extends HTMLElement {
  audio?: AudioContext;
}

/**
 * Whether an event is worth opening the audio device for, which is slow. A tap on a link is not.
 */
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
