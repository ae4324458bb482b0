import type { WordTypes } from '@parlour/core/word';

/** The word puzzle's types, with those of its screen. */
export interface WordScreenTypes extends WordTypes {
  /** The letters that a hint is pointing out, until the next guess. */
  readonly draft: readonly string[];
  readonly transient: {
    /** Why the last key did nothing. */
    readonly refusal: string;
  };
  readonly hint: readonly string[];
}
