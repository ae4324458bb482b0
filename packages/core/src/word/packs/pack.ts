/** Words on one theme. */
export interface WordPack {
  /** Never changes, so it can be stored. */
  readonly id: string;
  /** The pack's name, which is also the clue to each of its words. */
  readonly theme: string;
  readonly words: readonly string[];
}

export function pack(id: string, theme: string, words: string): WordPack {
  return { id, theme, words: words.trim().split(/\s+/) };
}
