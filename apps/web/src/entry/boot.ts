import type { applyAppearance } from '../shell/appearance.ts';
import type { EarlyControl } from '../platform/early-tap.ts';

/**
 * Part of the one inline script: it sets the theme and font before the first paint, holds a tap
 * that comes before start-up, and keeps "Skip to content" from replacing a fragment that holds a
 * challenge or a list. It is copied into each page as text, so it can use nothing but its arguments.
 * Unreadable settings are left for the settings store to report.
 */
export function boot(settingsKey: string, apply: typeof applyAppearance): void {
  try {
    if (!navigator.serviceWorker?.controller) document.documentElement.dataset.noWorker = '';
  } catch {}

  try {
    // Anyone who has been here has the font already.
    if (localStorage.length > 0 || document.referrer.startsWith(origin)) {
      delete document.documentElement.dataset.fontWaits;
      document.querySelector('link[as=font]')?.removeAttribute('media');
    }
    apply(JSON.parse(localStorage.getItem(settingsKey) ?? '').data);
  } catch {}

  const hold = (event: Event): void => {
    const control = (event.target as Element).closest<EarlyControl>('[data-early]');
    if (!control || 'ready' in document.documentElement.dataset) return;
    event.stopPropagation();
    control.dataset.pending = '';
    try {
      control.audio ??= new AudioContext();
    } catch {}
  };
  addEventListener('click', hold, true);

  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('.skip')) return;
    event.preventDefault();
    document.querySelector('main')?.focus();
  });
}
