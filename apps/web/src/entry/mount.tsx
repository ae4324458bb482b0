import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { whenShown } from '../platform/prerendering.ts';
import { applyAppearance } from '../shell/appearance.ts';
import { portalHost } from '../shell/host.ts';
import { offerLanguage } from '../shell/language-offer.ts';
import type { Page } from '../shell/page.ts';
import { Shell } from '../shell/shell.tsx';
import { settings } from '../storage/settings.ts';

const { speaker } = portalHost;

function applySettings(): void {
  const current = settings.get();
  applyAppearance(current);
  speaker.setVolume(current.sound ? current.volume : 0);
}

function finishStarting(): void {
  // A failure costs only offline play, and a slower first move.
  import('./after-start.ts').then(({ afterStart }) => afterStart()).catch(console.warn);
}

/** Hydrates a prerendered page. */
export function mount(page: Page, path: string): void {
  settings.subscribe(applySettings);
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', applySettings);

  // Phones let sound start only inside one of these events.
  for (const gesture of ['pointerup', 'click', 'keydown']) {
    addEventListener(gesture, (event) => event.isTrusted && speaker.wake(), true);
  }

  whenShown(() => {
    applySettings();
    offerLanguage();
    // After a pause, so that the download of the whole portal does not hold up this page's start.
    if (import.meta.env.PROD) setTimeout(finishStarting, 500);
  });

  hydrateRoot(
    document.getElementById('root') as HTMLElement,
    <StrictMode>
      <Shell page={page} path={path} />
    </StrictMode>,
  );
}
