import './big-screen.css';

/** The page around an element, but for the live regions that speak for the game. */
function surroundings(element: Node): HTMLElement[] {
  const parent = element.parentNode;
  if (!parent || element === document.body) return [];
  const siblings = [...parent.children].filter(
    (other): other is HTMLElement =>
      other !== element && !other.matches('[inert], [aria-live], dialog'),
  );
  return [...siblings, ...surroundings(parent instanceof ShadowRoot ? parent.host : parent)];
}

/**
 * Puts the page behind a game out of reach, until the function that it returns is called.
 * `onLeave` is called for Escape, and when the browser ends its full screen.
 */
export function coverPage(game: HTMLElement, onLeave: () => void): () => void {
  const { style } = document.documentElement;
  const { fontSize, overflow } = style;
  const covered = surroundings(game);
  for (const element of covered) element.toggleAttribute('inert', true);
  // Games and their dialogs are sized in rem, so this makes any screen at most 80 by 45 of them.
  Object.assign(style, { fontSize: 'max(100%, min(100vw / 80, 100vh / 45))', overflow: 'hidden' });

  function onKey({ key, defaultPrevented }: KeyboardEvent): void {
    const inDialog = (game.getRootNode() as ParentNode).querySelector('.pl-dialog[open]');
    if (key === 'Escape' && !defaultPrevented && !inDialog) onLeave();
  }
  function onFullscreen(): void {
    if (!document.fullscreenElement) onLeave();
  }
  const listening = new AbortController();
  document.addEventListener('keydown', onKey, { signal: listening.signal });
  document.addEventListener('fullscreenchange', onFullscreen, { signal: listening.signal });

  return () => {
    listening.abort();
    for (const element of covered) element.removeAttribute('inert');
    Object.assign(style, { fontSize, overflow });
  };
}
