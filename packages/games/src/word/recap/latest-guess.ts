import { capitals } from '@parlour/core/language';
import type { WordView } from '@parlour/core/word';
import type { Host } from '../../kit/host.ts';
import { wasRight } from '../letters.ts';
import { catalogue } from '../../locales/catalogue.ts';

/** What the latest guess found; `null` before the first. */
export function describeLatestGuess(view: WordView, { text }: Pick<Host, 'text'>): string | null {
  const t = text(catalogue('word/recap'));
  const latest = view.tried.at(-1);
  if (!latest) return null;
  const values = { letter: capitals(latest, view.language) };
  if (view.mode === 'first-letter') return t('chose', values);
  return wasRight(view) ? t('inWord', values) : t('notInWord', values);
}
