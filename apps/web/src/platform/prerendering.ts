export const isUnseen = (): boolean => 'prerendering' in document && Boolean(document.prerendering);

/**
 * Runs a task once the player has the page before them, which is nearly always now. Chrome may load
 * a game unseen, on the home page's advice, and such a page must neither deal nor store anything.
 */
export function whenShown(task: () => void): void {
  if (isUnseen()) document.addEventListener('prerenderingchange', task, { once: true });
  else task();
}
