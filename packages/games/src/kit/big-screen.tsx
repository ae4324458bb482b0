import { Button } from '@parlour/ui';
import { Maximize, Minimize } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore, type StoreApi } from 'zustand';
import './big-screen.css';
import { kitCatalogue } from './catalogue.ts';
import { useReady, useSession } from './game-screen.tsx';

/** Whether the game fills the screen. In CSS, its element then has `data-big-screen`. */
export function useBigScreen(): boolean {
  return useStore(useSession().bigScreen);
}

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

/** Puts the page behind the game out of reach, and gives the function that brings it back. */
function coverPage(game: HTMLElement): () => void {
  const { style } = document.documentElement;
  const { fontSize, overflow } = style;
  const covered = surroundings(game);
  for (const element of covered) element.toggleAttribute('inert', true);
  // Games and their dialogs are sized in rem, so this makes any screen at most 80 by 45 of them.
  Object.assign(style, { fontSize: 'max(100%, min(100vw / 80, 100vh / 45))', overflow: 'hidden' });
  return () => {
    for (const element of covered) element.removeAttribute('inert');
    Object.assign(style, { fontSize, overflow });
  };
}

/** Where full screen is missing or refused, the game still fills the window. */
const ignore = (): void => undefined;

function leave(bigScreen: StoreApi<boolean>): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  bigScreen.setState(false);
}

/** The way in to the big screen, and the way out. */
export function BigScreenButton(): ReactNode {
  const session = useSession();
  const { bigScreen, host } = session;
  const t = host.text(kitCatalogue);
  const on = useBigScreen();
  const ready = useReady();

  useEffect(() => {
    const { element } = session;
    if (!on || !element) return undefined;
    const uncover = coverPage(element);
    const listening = new AbortController();
    const { signal } = listening;
    const onFullscreen = (): void => bigScreen.setState(Boolean(document.fullscreenElement));
    const onKey = ({ key, defaultPrevented }: KeyboardEvent): void => {
      const inDialog = (element.getRootNode() as ParentNode).querySelector('.pl-dialog[open]');
      if (key === 'Escape' && !defaultPrevented && !inDialog) leave(bigScreen);
    };
    document.addEventListener('fullscreenchange', onFullscreen, { signal });
    document.addEventListener('keydown', onKey, { signal });
    return () => {
      listening.abort();
      uncover();
    };
  }, [on, session, bigScreen]);

  function enter(): void {
    const { element } = session;
    // Only what is inside the full-screen element is heard, so it must hold the live region.
    const whole = element?.closest('.pl-standalone') ?? document.documentElement;
    if (document.fullscreenEnabled) whole.requestFullscreen().catch(ignore);
    bigScreen.setState(true);
    // Enter and Space are for the game now, not for this button.
    element?.focus({ preventScroll: true });
  }

  return (
    <Button
      className="game-big"
      variant={on ? 'secondary' : 'quiet'}
      shape={on ? undefined : 'icon'}
      disabled={!ready}
      aria-label={on ? undefined : t('bigScreen')}
      title={on ? undefined : t('bigScreen')}
      onClick={on ? () => leave(bigScreen) : enter}
    >
      {on ? <Minimize size={20} /> : <Maximize size={20} />}
      {on && <span>{t('exitBigScreen')}</span>}
    </Button>
  );
}
