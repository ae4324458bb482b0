/** A traditional saying, and what it means. */
export interface ProverbEntry {
  readonly text: string;
  /** One line that avoids the proverb's own words, so that it can serve as a hint. */
  readonly meaning: string;
}

/** Proverbs on one theme. */
export interface ProverbPack {
  /** Never changes, so it can be stored. */
  readonly id: string;
  readonly theme: string;
  readonly proverbs: readonly ProverbEntry[];
}
