import type { ProverbTypes } from '@parlour/core/proverb';

/** Where the player is in a round, beyond what the rules know. */
export interface ProverbDraft {
  /** `warned` is the dialog after the last flip, and `wrong` the choice after a wrong guess. */
  readonly step: 'flipping' | 'warned' | 'guessing' | 'wrong';
  /** The guess being typed. */
  readonly text: string;
  /** The proverb's meaning, once it has been given as a hint. */
  readonly hint?: string;
}

/** The proverb puzzle's types, with those of its screen. */
export interface ProverbScreenTypes extends ProverbTypes {
  readonly draft: ProverbDraft;
  readonly transient: {
    /** Why the last request came to nothing. */
    readonly refusal: string | undefined;
    /** A new value sends the focus to the guess. A reload or a move in another tab gives none. */
    readonly focusRequest: symbol;
  };
  /** The proverb's meaning. */
  readonly hint: string;
}
