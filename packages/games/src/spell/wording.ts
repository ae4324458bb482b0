import type { SpellLetter, SpellTry, SpellView } from '@parlour/core/spell';
import { sentences, type Host } from '../kit/index.ts';
import { catalogue } from '../locales/catalogue.ts';

type Wording = Pick<Host, 'text'>;

/** With more differences than this, it is clearer just to spell the word out. */
const MOST_DIFFERENCES = 3;

/** Names spaces and punctuation, which a screen reader would pass over in a list of letters. */
function letterName(letter: string | null, host: Wording): string {
  const t = host.text(catalogue('spell'));
  if (letter === ' ') return t('space');
  if (letter === '-') return t('hyphen');
  return letter === "'" || letter === '’' ? t('apostrophe') : (letter ?? '');
}

/** "c, a, t". */
export function spelledOut(word: string, host: Wording): string {
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [];
  return host.text(catalogue('spell')).list(
    letters.map((letter) => letterName(letter, host)),
    'plain',
  );
}

function differenceText({ kind, typed, wanted }: SpellLetter, host: Wording): string {
  const t = host.text(catalogue('spell'));
  const letters = { typed: letterName(typed, host), wanted: letterName(wanted, host) };
  if (kind === 'wrong') return t('wrongLetter', letters);
  return kind === 'missing' ? t('missingLetter', letters) : t('extraLetter', letters);
}

/** A miss in words: what the rows of letters show to the eye. */
export function missText({ word, typed, letters, again }: SpellTry, host: Wording): string {
  const t = host.text(catalogue('spell'));
  const differences = typed ? letters.filter(({ kind }) => kind !== 'same') : [];
  const told = differences.length > MOST_DIFFERENCES ? [] : differences;
  return sentences(
    typed && t('notQuite'),
    ...told.map((letter) => differenceText(letter, host)),
    t('spelt', { word, letters: spelledOut(word, host) }),
    again && t('comesAgain'),
  );
}

export function hintText({ hint }: SpellView, host: Wording): string {
  if (!hint) return '';
  const t = host.text(catalogue('spell'));
  const first = hint.find((char) => char && /[\p{L}\p{N}]/u.test(char));
  const count = hint.filter((char) => char === null).length + (first ? 1 : 0);
  return first ? t('hintLetters', { count, first }) : t('hintLength', { count });
}

/** How the round stands, without the word. */
export function boardText(view: SpellView, host: Wording): string {
  const t = host.text(catalogue('spell'));
  if (view.status !== 'playing') return scoreText(view, host);
  return sentences(
    t('progressSentence', { done: view.results.length, total: view.total }),
    view.clue && t('clueIs', { clue: view.clue }),
    hintText(view, host),
  );
}

export function scoreText({ score, total }: SpellView, host: Pick<Host, 'text'>): string {
  return host.text(catalogue('spell/results'))('score', { score, total });
}
