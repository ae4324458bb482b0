import { capitals } from '@parlour/core/language';
import type { WordView } from '@parlour/core/word';
import type { Host } from '../kit/host.ts';
import { isolate, sentences } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { describeLatestGuess, inCapitals, wasRight, wrongLetters } from './guesses.ts';

type Wording = Pick<Host, 'text'>;

function describeMisses(view: WordView, { text }: Wording): string {
  const t = text(catalogue('word'));
  const letters = t.list(inCapitals(wrongLetters(view), view), 'plain');
  return letters && t('misses', { letters });
}

/** The tiles for a screen reader: "4 letters: blank, I, W, I". */
export function describeTiles(
  { letters, language }: Pick<WordView, 'letters' | 'language'>,
  { text }: Wording,
): string {
  const t = text(catalogue('word'));
  if (letters.length === 0) return t('emptyRack');
  const count = letters.filter((char) => char !== ' ').length;
  if (!letters.some(Boolean)) return t('blankRack', { count });
  const names = letters.map((char) =>
    char === null ? t('blank') : char === ' ' ? t('space') : capitals(char, language),
  );
  return t('rack', { count, tiles: t.list(names, 'plain') });
}

/** What the latest guess found, or what to do if there has been none. */
export function describeProgress(view: WordView, host: Wording): string {
  const t = host.text(catalogue('word'));
  const prompt = view.mode === 'first-letter' ? t('whichLetter') : t('pickLetter');
  return describeLatestGuess(view, host) ?? prompt;
}

/** Empty when no hint is showing. */
export function describeHint(hinted: readonly string[], view: WordView, { text }: Wording): string {
  const t = text(catalogue('word'));
  const letters = t.list(inCapitals(hinted, view), 'plain');
  return letters && t('hinted', { count: hinted.length, letters });
}

interface Ending {
  readonly title: string;
  /** The values of the sentence that names the word; `null` while the answer is held back. */
  readonly answer: { readonly ending: 'lost' | 'found' | 'made'; readonly word: string } | null;
  readonly note: string;
}

export function describeEnding(view: WordView, host: Wording): Ending {
  const t = host.text(catalogue('word'));
  const { status, mode, made, answer } = view;
  const title = status === 'won' ? t('won') : t('lost');
  const note =
    mode === 'first-letter'
      ? describeProgress(view, host)
      : describeMisses(view, host) || t('noMisses');
  if (answer === null) return { title, answer, note };
  if (made === null || made === answer) {
    return { title, answer: { ending: status === 'won' ? 'found' : 'lost', word: answer }, note };
  }
  return {
    title,
    answer: { ending: 'made', word: made },
    note: t('otherWord', { word: isolate(answer) }),
  };
}

export function describeClue({ clue }: WordView, { text }: Wording): string | null {
  const t = text(catalogue('word'));
  return clue && t('spokenClue', { clue: clue.replace(/[^.?!]$/, '$&.') });
}

export function describeBoard(view: WordView, host: Wording): string {
  const t = host.text(catalogue('word'));
  if (view.status !== 'playing') {
    const { title, answer, note } = describeEnding(view, host);
    return sentences(title, answer && t('spokenAnswer', answer), note);
  }
  return sentences(
    describeClue(view, host),
    `${describeTiles(view, host)}.`,
    describeMisses(view, host),
    view.mode !== 'first-letter' && t('guessesLeft', { left: view.guessesLeft }),
  );
}

/** What a screen reader hears after a guess. */
export function describeGuess(view: WordView, host: Wording): string {
  if (view.status !== 'playing') return describeBoard(view, host);
  const t = host.text(catalogue('word'));
  return sentences(
    describeProgress(view, host),
    wasRight(view) ? `${describeTiles(view, host)}.` : t('guessesLeft', { left: view.guessesLeft }),
  );
}
