import type { ProverbFile, WordFile } from '../order.ts';
import { PROVERBS as deProverbs1 } from './de/proverbs-1.ts';
import { PROVERBS as deProverbs2 } from './de/proverbs-2.ts';
import { WORDS as deWords1 } from './de/words-1.ts';
import { WORDS as deWords2 } from './de/words-2.ts';
import { WORDS as deWords3 } from './de/words-3.ts';
import { WORDS as deWords4 } from './de/words-4.ts';
import { PROVERBS as enProverbs1 } from './en/proverbs-1.ts';
import { PROVERBS as enProverbs2 } from './en/proverbs-2.ts';
import { PROVERBS as enProverbs3 } from './en/proverbs-3.ts';
import { PROVERBS as enProverbs4 } from './en/proverbs-4.ts';
import { WORDS as enWords1 } from './en/words-1.ts';
import { WORDS as enWords2 } from './en/words-2.ts';
import { WORDS as enWords3 } from './en/words-3.ts';
import { WORDS as enWords4 } from './en/words-4.ts';
import { WORDS as enWords5 } from './en/words-5.ts';
import { WORDS as enWords6 } from './en/words-6.ts';
import { WORDS as enWords7 } from './en/words-7.ts';
import { PROVERBS as esProverbs1 } from './es/proverbs-1.ts';
import { PROVERBS as esProverbs2 } from './es/proverbs-2.ts';
import { WORDS as esWords1 } from './es/words-1.ts';
import { WORDS as esWords2 } from './es/words-2.ts';
import { WORDS as esWords3 } from './es/words-3.ts';
import { WORDS as esWords4 } from './es/words-4.ts';
import { PROVERBS as frProverbs1 } from './fr/proverbs-1.ts';
import { PROVERBS as frProverbs2 } from './fr/proverbs-2.ts';
import { WORDS as frWords1 } from './fr/words-1.ts';
import { WORDS as frWords2 } from './fr/words-2.ts';
import { WORDS as frWords3 } from './fr/words-3.ts';
import { WORDS as frWords4 } from './fr/words-4.ts';
import { PROVERBS as deProverbs } from './proverbs-de.ts';
import { PROVERBS as enProverbs } from './proverbs-en.ts';
import { PROVERBS as esProverbs } from './proverbs-es.ts';
import { PROVERBS as frProverbs } from './proverbs-fr.ts';
import { PROVERBS as firstProverbs } from './proverbs-first-edition.ts';
import { WORDS as deWords } from './words-de.ts';
import { WORDS as enWords } from './words-en.ts';
import { WORDS as esWords } from './words-es.ts';
import { WORDS as frWords } from './words-fr.ts';

export const PROVERB_FILES: Readonly<Record<string, ProverbFile>> = {
  'proverbs-first-edition': firstProverbs,
  'proverbs-en': enProverbs,
  'proverbs-es': esProverbs,
  'proverbs-fr': frProverbs,
  'proverbs-de': deProverbs,
  'de/proverbs-1': deProverbs1,
  'de/proverbs-2': deProverbs2,
  'en/proverbs-1': enProverbs1,
  'en/proverbs-2': enProverbs2,
  'en/proverbs-3': enProverbs3,
  'en/proverbs-4': enProverbs4,
  'es/proverbs-1': esProverbs1,
  'es/proverbs-2': esProverbs2,
  'fr/proverbs-1': frProverbs1,
  'fr/proverbs-2': frProverbs2,
};

export const WORD_FILES: Readonly<Record<string, WordFile>> = {
  'words-en': enWords,
  'words-es': esWords,
  'words-fr': frWords,
  'words-de': deWords,
  'de/words-1': deWords1,
  'de/words-2': deWords2,
  'de/words-3': deWords3,
  'de/words-4': deWords4,
  'en/words-1': enWords1,
  'en/words-2': enWords2,
  'en/words-3': enWords3,
  'en/words-4': enWords4,
  'en/words-5': enWords5,
  'en/words-6': enWords6,
  'en/words-7': enWords7,
  'es/words-1': esWords1,
  'es/words-2': esWords2,
  'es/words-3': esWords3,
  'es/words-4': esWords4,
  'fr/words-1': frWords1,
  'fr/words-2': frWords2,
  'fr/words-3': frWords3,
  'fr/words-4': frWords4,
};
