import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { openAudio, setVolume, wakeAudio } from '../platform/audio.ts';
import { settings } from '../storage/settings.ts';
import { applyAppearance } from '../shell/appearance.ts';
import type { Page } from '../shell/page.ts';
import { Shell } from '../shell/shell.tsx';

function applySettings(): void {
  const current = settings.get();
  applyAppearance(current);
  setVolume(current.sound ? current.volume : 0);
}

function keepOffline(): void {
  // A refusal, as in a private window, costs only offline play.
  import('../shell/updates.ts')
    .then(({ watchForUpdates }) => watchForUpdates())
    .catch(console.warn);
}

/** Brings a prerendered page to life. */
export function mount(page: Page): void {
  applySettings();
  settings.subscribe(applySettings);
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', applySettings);

  addEventListener('pointerdown', (event) => event.isTrusted && openAudio(), true);
  // Phones let sound start only inside one of these events.
  for (const gesture of ['pointerup', 'click', 'keydown']) {
    addEventListener(gesture, (event) => event.isTrusted && wakeAudio(), true);
  }

  hydrateRoot(
    document.getElementById('root') as HTMLElement,
    <StrictMode>
      <Shell page={page} />
    </StrictMode>,
  );

  // After a pause, so that the download of the whole portal does not hold up this page's start.
  if (import.meta.env.PROD) setTimeout(keepOffline, 500);
}
