import { Button } from '@parlour/ui';
import { Maximize, Minimize } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { catalogue } from '../locales/catalogue.ts';
import { useReady, useSession } from './game-screen.tsx';
import { useLoaded } from './use-loaded.ts';

/** Whether the game fills the screen. In CSS, its element then has `data-big-screen`. */
export function useBigScreen(): boolean {
  return useStore(useSession().bigScreen);
}

const loadCover = (): Promise<typeof import('./cover-page.ts')> => import('./cover-page.ts');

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
  const t = host.text(catalogue('kit'));
  const on = useBigScreen();
  const ready = useReady();
  const cover = useLoaded(on ? loadCover : null);

  useEffect(() => {
    if (cover === 'failed') {
      leave(bigScreen);
      host.reportFailure(new Error(t('notLoaded')));
      return undefined;
    }
    return session.element ? cover?.coverPage(session.element, () => leave(bigScreen)) : undefined;
  }, [cover, session, bigScreen, host, t]);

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
