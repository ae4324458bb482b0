import { mayWantSound } from '../platform/start-up.ts';
import { portalHost } from '../shell/host.ts';
import { offerLanguage } from '../shell/language-picker.tsx';
import { portalText } from '../shell/text.ts';
import { useOfflineState, watchForUpdates } from '../shell/updates.ts';
import { startBackgroundWork } from './background.ts';

const t = portalText('shell');

/** Each of these is slow the first time, which would otherwise be in the middle of a move. */
export function prepareFormats(): void {
  t.number(1);
  t.list([1, 2]);
  new Intl.PluralRules(t.locale).select(1);
}

function prepareSound(): void {
  const { settings, speaker } = portalHost;
  // Until a game is ready, a held tap may bring an audio context of its own.
  if ('ready' in document.documentElement.dataset && settings.get().sound) speaker.open();
  addEventListener('pointerdown', (event) => mayWantSound(event) && speaker.open(), true);
}

/** All that a page can leave until it has started. */
export function afterStart(): void {
  offerLanguage();
  prepareFormats();
  prepareSound();
  startBackgroundWork();
  // The development server has no release to keep offline.
  if (!import.meta.env.PROD) return;
  // For the page's speculation rules.
  useOfflineState.subscribe((state) => (document.documentElement.dataset.offline = state));
  watchForUpdates();
}
