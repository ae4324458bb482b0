import type { ProverbView } from '@parlour/core/proverb';
import type { Host } from '../kit/host.ts';
import { sentences } from '../kit/text.ts';
import { proverbCatalogue } from './catalogue.ts';
import { letterAt, wordsOf } from './cells.ts';

type Wording = Pick<Host, 'text'>;

/** What to say of a refused move. A press on a cell that cannot flip needs no words. */
export function describeRefusal(reason: string, { text }: Wording): string | undefined {
  const t = text(proverbCatalogue);
  if (reason === 'no-flips-left') return t('noFlipsLeft');
  if (reason === 'no-letters') return t('noLetters');
  if (reason === 'already-tried') return t('alreadyTried');
  return reason === 'too-long' ? t('tooLong') : undefined;
}

export function describeWrongGuess({ guessesLeft }: ProverbView, { text }: Wording): string {
  const t = text(proverbCatalogue);
  return sentences(t('wrongGuess'), t('guessesLeft', { count: guessesLeft }));
}

export function describeVerdict({ stars, gaveUp }: ProverbView, { text }: Wording): string {
  const t = text(proverbCatalogue);
  if (stars !== null) return t('won', { stars });
  return gaveUp ? t('gaveUp') : t('lost');
}

export function describeDeal(view: ProverbView, { text }: Wording): string {
  const t = text(proverbCatalogue);
  return sentences(
    t('newProverb', { count: wordsOf(view).length }),
    view.clue && t('spokenClue', { clue: view.clue }),
    t('flipsLeft', { count: view.flipsLeft }),
  );
}

function spell(view: ProverbView, word: readonly number[], { text }: Wording): string {
  const t = text(proverbCatalogue);
  const chars = word.map((index) => letterAt(view, index));
  if (!chars.some(Boolean)) return t('blanks', { count: word.length });
  // Screen readers pass over most punctuation unless it is named.
  const names: Readonly<Record<string, string>> = {
    '': t('blank'),
    "'": t('apostrophe'),
    '’': t('apostrophe'),
    ',': t('comma'),
    '.': t('fullStop'),
    '-': t('hyphen'),
  };
  return t.list(
    chars.map((char) => names[char] ?? char),
    'plain',
  );
}

export function describeBoard(view: ProverbView, host: Wording): string {
  const t = host.text(proverbCatalogue);
  if (view.answer !== null) return t('spokenAnswer', { answer: view.answer });
  const words = wordsOf(view);
  return sentences(
    view.clue && t('spokenClue', { clue: view.clue }),
    t('words', { count: words.length }),
    ...words.map((word, at) => t('word', { number: at + 1, letters: spell(view, word, host) })),
    t('flipsLeft', { count: view.flipsLeft }),
    t('guessesLeft', { count: view.guessesLeft }),
  );
}
