import { proverbWords, typedCells, type ProverbView } from '@parlour/core/proverb';
import type { FlipBoardCellFacts, FlipBoardLabels } from '@parlour/ui';
import { useMemo } from 'react';
import { useHost, type Host } from '../kit/host.ts';
import { sentences } from '../kit/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import { letterAt } from './cells.ts';

type Wording = Pick<Host, 'text'>;

/** What to say of a refused move. A press on a cell that cannot flip needs no words. */
export function describeRefusal(reason: string, { text }: Wording): string | undefined {
  const t = text(catalogue('proverb'));
  if (reason === 'no-flips-left') return t('noFlipsLeft');
  if (reason === 'no-letters') return t('noLetters');
  if (reason === 'already-tried') return t('alreadyTried');
  return reason === 'too-long' ? t('tooLong') : undefined;
}

/** Why a guess cannot fit the board. */
export function describeMisfit(view: ProverbView, guess: string, { text }: Wording): string {
  const t = text(catalogue('proverb'));
  const { cells, extra } = typedCells(view, guess);
  if (extra > 0) return t('tooManyLetters');
  return cells.some((cell) => cell?.clash) ? t('clashes') : t('tooFewLetters');
}

/** One cell, for a screen reader. */
function nameCell(facts: FlipBoardCellFacts, { text }: Wording): string {
  const t = text(catalogue('proverb'));
  const { char, typed = '', mismatch, word, place, length } = facts;
  const values = { char: char ?? '', typed, word, place, length };
  if (char !== undefined) return mismatch ? t('clashingCell', values) : t('shownCell', values);
  return typed ? t('typedCell', values) : t('hiddenCell', values);
}

/** The board's labels. They stay the same between renders, so that a flip renders one cell. */
export function useBoardLabels(): FlipBoardLabels {
  const host = useHost();
  return useMemo(
    () => ({
      board: host.text(catalogue('proverb'))('board'),
      cell: (facts) => nameCell(facts, host),
    }),
    [host],
  );
}

/** The stars out of those possible; `null` unless the round is won. */
export function describeStars(
  { stars, starsPossible }: ProverbView,
  { text }: Wording,
): string | null {
  const t = text(catalogue('proverb'));
  return stars === null ? null : t('starsOutOf', { stars, possible: starsPossible });
}

export function describeWrongGuess({ guessesLeft }: ProverbView, { text }: Wording): string {
  const t = text(catalogue('proverb'));
  return sentences(t('wrongGuess'), t('guessesLeft', { count: guessesLeft }));
}

export function describeVerdict({ stars, gaveUp }: ProverbView, { text }: Wording): string {
  const t = text(catalogue('proverb'));
  if (stars !== null) return t('won', { stars });
  return gaveUp ? t('gaveUp') : t('lost');
}

export function describeDeal(view: ProverbView, { text }: Wording): string {
  const t = text(catalogue('proverb'));
  return sentences(
    t('newProverb', { count: proverbWords(view).length }),
    view.clue && t('spokenClue', { clue: view.clue }),
    t('flipsLeft', { count: view.flipsLeft }),
  );
}

function spellWord(view: ProverbView, word: readonly number[], { text }: Wording): string {
  const t = text(catalogue('proverb'));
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

/** The clue, and the board word by word. */
export function spellBoard(view: ProverbView, host: Wording): string {
  const t = host.text(catalogue('proverb'));
  const words = proverbWords(view);
  return sentences(
    view.clue && t('spokenClue', { clue: view.clue }),
    t('words', { count: words.length }),
    ...words.map((word, at) => t('word', { number: at + 1, letters: spellWord(view, word, host) })),
  );
}

export function describeBoard(view: ProverbView, host: Wording): string {
  const t = host.text(catalogue('proverb'));
  if (view.answer !== null) return t('spokenAnswer', { answer: view.answer });
  return sentences(
    spellBoard(view, host),
    t('flipsLeft', { count: view.flipsLeft }),
    t('guessesLeft', { count: view.guessesLeft }),
  );
}
