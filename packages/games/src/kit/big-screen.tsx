import { Button } from '@parlour/ui';
import { Maximize, Minimize } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { catalogue } from '../locales/catalogue.ts';
import './big-screen.css';
import { useLoaded } from './hooks.ts';
import { useReady, useSession, type FrameState } from './session.tsx';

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
function coverPage(game: HTMLElement, onLeave: () => void): () => void {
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

/** Whether the game fills the screen. In CSS, its element then has `data-big-screen`. */
export function useBigScreen(): boolean {
  return useStore(useSession().bigScreen);
}

/** A refusal of full screen is ignored, since the game still fills the window without it. */
const ignore = (): void => undefined;

function leave(bigScreen: StoreApi<boolean>): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  bigScreen.setState(false);
}

/** The way in to the big screen, and the way out. */
export function BigScreenButton(): ReactNode {
  const session = useSession();
  const { bigScreen, host } = session;
  const t = host.text(catalogue('kit'));
  const on = useBigScreen();
  const ready = useReady();

  useEffect(() => {
    const { element } = session;
    return on && element ? coverPage(element, () => leave(bigScreen)) : undefined;
  }, [on, session, bigScreen]);

  function enter(): void {
    const { element } = session;
    // A screen reader hears only what is in the full-screen element, so that must hold the live region.
    const whole = element?.closest('.pl-standalone') ?? document.documentElement;
    if (document.fullscreenEnabled) whole.requestFullscreen().catch(ignore);
    bigScreen.setState(true);
    // The focus leaves this button, so that Enter and Space play the game and do not press it again.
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
      <span>{on ? t('exitBigScreen') : t('bigScreen')}</span>
    </Button>
  );
}

/** The kind of led round that stands in for the player's own, or `null`. */
export function useLeading(): FrameState['leading'] {
  return useStore(useSession().frame, ({ leading }) => leading);
}

/** A game's module for leaders, which is downloaded on the big screen and is `null` off it. */
export function useLeaderModule<Module extends object>(load: () => Promise<Module>): Module | null {
  const { host } = useSession();
  const loaded = useLoaded(useBigScreen() ? load : null);
  useEffect(() => {
    if (loaded === 'failed')
      host.reportFailure(new Error(host.text(catalogue('kit'))('notLoaded')));
  }, [loaded, host]);
  return typeof loaded === 'object' ? loaded : null;
}
