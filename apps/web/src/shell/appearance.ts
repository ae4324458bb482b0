import type { Settings } from '../storage/settings.ts';

/** Puts the settings for looks on the page. The inline script copies it, so it stands alone. */
export function applyAppearance({ theme, motion, textSize }: Settings): void {
  const light =
    theme === 'system' ? matchMedia('(prefers-color-scheme: light)').matches : theme === 'light';
  const { dataset } = document.documentElement;
  dataset.parlourTheme = light ? 'light' : 'night';
  dataset.parlourMotion = motion;
  dataset.textSize = textSize ?? 'normal';
  const browserBar = document.querySelector('meta[name=theme-color]');
  browserBar?.setAttribute('content', light ? '#f6f0e3' : '#161b40');
}
