/** One word or proverb of a list. */
export interface ListEntry {
  readonly text: string;
  readonly clue?: string;
}

/** A list that the player made. */
export interface OwnList {
  readonly id: string;
  readonly name: string;
  /** The kind of its entries: `word` or `proverb`. */
  readonly game: string;
  readonly entries: readonly ListEntry[];
  /** A BCP 47 tag. A list from before lists had one is played with the keys a to z. */
  readonly language?: string;
}

/** A `missing` list is known to have gone. An `unavailable` one may yet come back. */
export type ListProblem = 'missing' | 'unavailable';

/** The player's own lists, which the puzzles offer beside their built-in packs. */
export interface HostPacks {
  /** One list, as it is stored now. */
  find(this: void, id: string): Promise<OwnList | ListProblem>;
  /** Gives every list, soon and after each change, until the function that it returns is called. */
  watch(this: void, listener: (lists: readonly OwnList[]) => void): () => void;
  /** Tells the player why a round comes from the usual pack, and not from the list they chose. */
  reportProblem(this: void, problem: ListProblem): void;
  /** The address of the page where lists are made. */
  createUrl(this: void): string;
}
