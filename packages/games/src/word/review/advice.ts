import { keyFor } from '@parlour/core/language';
import type { WordView } from '@parlour/core/word';

/** How many of the commonest letters are named. */
const OPENERS = 5;
/** A miss is pointed out only if the other letter is in this many times as many words. */
const FAR_COMMONER = 2;

/** A letter, and the share of the words that have it, from 0 to 1. */
interface Frequency {
  readonly letter: string;
  readonly share: number;
}

/** What a player can take to the next word. It rests on no pack that they would have to know. */
interface Advice {
  /** The commonest letters, if the player missed before trying them. */
  readonly commonest: readonly string[] | null;
  /** The least likely miss, beside a far commoner letter of the word that was untried then. */
  readonly rareMiss: { readonly missed: Frequency; readonly better: Frequency } | null;
}

function frequencies({ keys, language }: WordView, words: readonly string[]): Frequency[] {
  // Folding is slow, and a language has few distinct characters.
  const keyOf = new Map([...new Set(words.join(''))].map((char) => [char, keyFor(char, language)]));
  const keysByWord = words.map((entry) => new Set(Array.from(entry, (char) => keyOf.get(char))));
  return keys
    .map((letter) => ({
      letter,
      share: keysByWord.filter((found) => found.has(letter)).length / words.length,
    }))
    .sort((a, b) => b.share - a.share);
}

/** Compares the misses of a finished round with how common each letter is in a language's words. */
export function adviceFor(view: WordView, words: readonly string[]): Advice {
  const { tried, right, letters, language } = view;
  const ranked = frequencies(view, words);
  const inWord = new Set(letters.map((char) => keyFor(char ?? '', language)));
  const openers = ranked.slice(0, OPENERS).map(({ letter }) => letter);

  // A letter that none of the words has is of another script, of which they say nothing.
  const misses = ranked.filter(
    ({ letter, share }) => share > 0 && tried.includes(letter) && !right.includes(letter),
  );
  const untriedAt = (miss: string, letter: string): boolean =>
    !tried.slice(0, tried.indexOf(miss) + 1).includes(letter);
  const pairs = misses.flatMap((missed) => {
    const better = ranked.find(
      ({ letter }) => inWord.has(letter) && untriedAt(missed.letter, letter),
    );
    return better && better.share >= FAR_COMMONER * missed.share ? [{ missed, better }] : [];
  });
  const missedEarly = misses.some(
    ({ letter }) => !openers.includes(letter) && openers.some((other) => untriedAt(letter, other)),
  );
  return { commonest: missedEarly ? openers : null, rareMiss: pairs.at(-1) ?? null };
}
