import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { isUnseen, mayWantSound, whenShown } from '../platform/start-up.ts';
import { portalHost } from '../shell/host.ts';
import { applyAppearance, Shell, type Page } from '../shell/shell.tsx';
import { settings } from '../storage/preferences.ts';

const { speaker } = portalHost;

function applySettings(): void {
  const current = settings.get();
  applyAppearance(current);
  speaker.setVolume(current.sound ? current.volume : 0);
}

const loadLaterSteps = (): Promise<typeof import('./after-start.ts')> => import('./after-start.ts');

/** Hydrates a prerendered page. */
export function mount(page: Page, path: string): void {
  settings.subscribe(applySettings);
  matchMedia('(prefers-color-scheme: light)').addEventListener('change', applySettings);

  // Phones let sound start only inside one of these events.
  for (const gesture of ['pointerup', 'click', 'keydown']) {
    addEventListener(gesture, (event) => mayWantSound(event) && speaker.wake(), true);
  }

  // A failure to load these costs only offline play, the offer of a language and a slower first move.
  if (isUnseen()) loadLaterSteps().then(({ prepareFormats }) => prepareFormats(), console.warn);
  whenShown(() => {
    applySettings();
    // After a pause, so that the download of the whole portal does not hold up this page's start.
    setTimeout(
      () => void loadLaterSteps().then(({ afterStart }) => afterStart(), console.warn),
      500,
    );
  });

  hydrateRoot(
    document.getElementById('root') as HTMLElement,
    <StrictMode>
      <Shell page={page} path={path} />
    </StrictMode>,
  );
}
