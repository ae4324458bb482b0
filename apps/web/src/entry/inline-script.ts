// Each page has one inline script, made of the text of these functions. So they can use nothing but
// their arguments and the browser.
import type { EarlyControl } from '../platform/start-up.ts';
import type { applyAppearance } from '../shell/shell.tsx';

/**
 * A player who has chosen a language gets it for a link that was sent to them, on the home page, and
 * at an address that people give each other. Any other is taken to mean the language in it.
 */
export function openInLanguage(
  settingsKey: string,
  root: string,
  here: string,
  folders: Record<string, string>,
): void {
  try {
    const { pathname, search, hash } = location;
    const chosen: string = JSON.parse(localStorage.getItem(settingsKey) ?? '').data.language;
    const page = root + folders[here];
    const path = pathname.slice(page.length);
    const isShared =
      /=|%3D/i.test(search + hash) || /^(join|daily|link|table|class|pupil)\b/.test(path);
    const fromOutside = !document.referrer.startsWith(origin + root);
    if (chosen === here || folders[chosen] === undefined || !pathname.startsWith(page)) return;
    if (fromOutside && (isShared || pathname === root)) {
      location.replace(root + folders[chosen] + path + search + hash);
    }
  } catch {}
}

/**
 * Sets `data-start` on the page to the reason why it has not started, which shows a notice. The shell
 * sets it to "done".
 */
export function watchStart(): void {
  const { dataset } = document.documentElement;
  const features = ['findLast' in [], 'structuredClone' in self, 'HTMLDialogElement' in self];
  if (!features.every(Boolean)) dataset.oldBrowser = '';

  setTimeout(() => (dataset.start = dataset.start ?? 'slow'), 15_000);

  const onError = (event: Event): void => {
    const file = (event.target as HTMLScriptElement).src ?? (event as ErrorEvent).filename ?? '';
    const isOwnScript = file.startsWith(origin) && file.includes('/assets/');
    if (!isOwnScript || dataset.start === 'done') return;
    dataset.start = 'failed';
  };
  addEventListener('error', onError, true);

  addEventListener('click', (event) => {
    if (!(event.target as Element).closest('.start-notice a')) return;
    // Following the link would drop a fragment that holds a challenge or a list.
    event.preventDefault();
    // A plain reload would reuse a wrong answer that the server had marked as good for ever.
    const tags = document.querySelectorAll('script[src],link[rel=modulepreload]');
    const downloads = Array.from(tags, async (tag) => {
      const address = tag.getAttribute('src') ?? tag.getAttribute('href') ?? '';
      await (await fetch(address, { cache: 'reload' })).blob();
    });
    const timeout = new Promise((resolve) => setTimeout(resolve, 2000));
    void Promise.race([Promise.allSettled(downloads), timeout]).then(() => location.reload());
  });
}

/**
 * Sets the theme and font before the first paint, holds a tap that comes before start-up, and keeps
 * "Skip to content" from replacing a fragment that holds a challenge or a list. Unreadable settings
 * are left for the settings store to report.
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
