import type { Host } from '../../kit/host.ts';
import { catalogue } from '../../locales/catalogue.ts';

export function modeName(modeId: string, { text }: Pick<Host, 'text'>): string {
  const t = text(catalogue('word/recap'));
  if (modeId === 'first-letter') return t('firstLetter');
  if (modeId === 'classic') return t('classic');
  if (modeId === 'extra-guesses') return t('extraGuesses');
  if (modeId === 'few-guesses') return t('fewGuesses');
  return modeId === 'relaxed' ? t('relaxed') : modeId;
}
