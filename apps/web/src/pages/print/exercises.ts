import { draw } from '@parlour/core';
import { spell } from '@parlour/core/spell';
import { LANGUAGES, type Language } from '@parlour/games/locales';
import type { List, ListEntry } from '../../features/lists/list.ts';

/** A pack or a list, as a worksheet needs it. */
export type Source = Pick<List, 'id' | 'name' | 'game' | 'language' | 'entries'>;

/** The built-in packs of one language. A proverb's meaning is its clue. */
export async function loadWorksheetSources(language: Language): Promise<Source[]> {
  const { words: loadWords, proverbs: loadProverbs } = LANGUAGES[language];
  const [{ wordPacks }, { proverbPacks }] = await Promise.all([loadWords(), loadProverbs()]);
  return [
    ...wordPacks.map(({ id, theme, words }): Source => {
      const entries = words.map((text) => ({ text }));
      return { id: `word:${id}`, name: theme, game: 'word', language, entries };
    }),
    ...proverbPacks.map(({ id, theme, proverbs }): Source => {
      const entries = proverbs.map(({ text, meaning }) => ({ text, clue: meaning }));
      return { id: `proverb:${id}`, name: theme, game: 'proverb', language, entries };
    }),
  ];
}

export const TASKS = {
  word: ['letters', 'jumble', 'cover'],
  proverb: ['words', 'finish'],
} as const;
export type Task = (typeof TASKS)[keyof typeof TASKS][number];

/** A piece of an entry. A hidden one is a gap on the worksheet, and is underlined in the key. */
interface Part {
  readonly text: string;
  readonly hidden: boolean;
}

interface Exercise {
  /** What is shown before the parts: the jumbled letters, or the word to look at. */
  readonly lead?: string;
  /** Together they spell the entry. */
  readonly parts: readonly Part[];
}

const HIDDEN_LETTERS = 0.4;
const HIDDEN_WORDS = 0.3;
const WORD = /([\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*)/u;

const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const charactersOf = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];
const lettered = (pieces: string[]): number[] =>
  pieces.flatMap((piece, at) => (hasLetter(piece) ? at : []));

export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const left = [...items];
  return items.flatMap((_, n) => left.splice(draw(seed, n, left.length), 1));
}

function hide(pieces: string[], places: number[]): Exercise {
  return { parts: pieces.map((text, at) => ({ text, hidden: places.includes(at) })) };
}

/** Each word is jumbled by itself, and never left as it is if it can be changed. */
function jumble(word: string, seed: string): string {
  const letters = charactersOf(word);
  const mixed = shuffled(letters, seed).join('');
  return mixed === word ? [...letters.slice(1), letters[0]].join('') : mixed;
}

const EXERCISES: Record<Task, (text: string, seed: string) => Exercise> = {
  letters(text, seed) {
    const characters = charactersOf(text);
    const places = lettered(characters);
    // The first letter stays, to give a way in.
    const open = places.length > 1 ? places.slice(1) : places;
    const count = Math.max(1, Math.round(places.length * HIDDEN_LETTERS));
    return hide(characters, shuffled(open, seed).slice(0, count));
  },
  jumble(text, seed) {
    const pieces = text.split(WORD).map((piece, at) => (at % 2 ? jumble(piece, seed) : piece));
    return { lead: pieces.join(''), ...hide([text], [0]) };
  },
  cover: (text) => ({ lead: text, ...hide([text], [0]) }),
  words(text, seed) {
    const pieces = text.split(WORD);
    const places = lettered(pieces);
    // The longer words carry the sense.
    const weight = (at: number): number => Math.min(pieces[at]?.length ?? 0, 4);
    const longest = shuffled(places, seed).sort((a, b) => weight(b) - weight(a));
    return hide(pieces, longest.slice(0, Math.max(1, Math.round(places.length * HIDDEN_WORDS))));
  },
  finish(text) {
    const pieces = text.split(WORD);
    const places = lettered(pieces);
    const cut = places[Math.ceil(places.length / 2)] ?? 0;
    return hide([pieces.slice(0, cut).join(''), pieces.slice(cut).join('')], [1]);
  },
};

/** One entry as an exercise. The same seed gives the same gaps, so that a key fits its worksheet. */
export function exerciseOf(task: Task, text: string, seed: string): Exercise {
  return EXERCISES[task](text, `${seed} ${text}`);
}

/** A clue with a gap wherever it would give away the entry, or a word that the exercise hides. */
export function clueOf({ text, clue }: ListEntry, { parts }: Exercise): string | undefined {
  const hidden = parts.filter((part) => part.hidden && charactersOf(part.text).length > 2);
  // Spell it blanks a word in its clue, and a worksheet should do it in the same way.
  const blank = (shown: string | undefined, answer: string): string | undefined =>
    spell.view(
      spell.start(spell.deal('', { words: [{ text: answer, clue: shown }], prompt: 'clue' })),
    ).clue ?? undefined;
  return [text, ...hidden.map((part) => part.text)].reduce(blank, clue);
}
