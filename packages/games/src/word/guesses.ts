import { capitals } from '@parlour/core/language';
import type { WordView } from '@parlour/core/word';
import type { Host } from '../kit/host.ts';
import { catalogue } from '../locales/catalogue.ts';

/** Letters as the view's language writes them in capitals. */
export function inCapitals(letters: readonly string[], { language }: WordView): string[] {
  return letters.map((letter) => capitals(letter, language));
}

export function wrongLetters({ tried, right }: WordView): string[] {
  return tried.filter((letter) => !right.includes(letter));
}

/** Whether the latest guess was right. */
export function wasRight({ tried, right }: WordView): boolean {
  return tried.at(-1) === right.at(-1);
}

/** What the latest guess found; `null` before the first. */
export function describeLatestGuess(view: WordView, { text }: Pick<Host, 'text'>): string | null {
  const t = text(catalogue('word/recap'));
  const latest = view.tried.at(-1);
  if (!latest) return null;
  const values = { letter: capitals(latest, view.language) };
  if (view.mode === 'first-letter') return t('chose', values);
  return wasRight(view) ? t('inWord', values) : t('notInWord', values);
}
