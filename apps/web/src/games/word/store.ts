import { starterWords, word, type WordMode, type WordTypes } from '@parlour/core/word';
import { feedback } from '../../play/feedback.ts';
import { announce } from '../../stores/announcements.ts';
import { createGameStore } from '../../stores/game-store.ts';
import { createPreference } from '../../stores/preference.ts';
import { createUnplayedPicker } from '../../stores/unplayed.ts';
import { describeBoard, describeGuess, wasRight } from './wording.ts';

interface Choices {
  readonly mode: WordMode;
}

export const MODES: readonly WordMode[] = ['first-letter', 'classic'];

const choices = createPreference<Choices>(
  'choices:word',
  { mode: 'first-letter' },
  { mode: MODES },
);
const pickUnplayed = createUnplayedPicker(word.id);

export const store = createGameStore<WordTypes, null>({
  game: word,
  deal(seed) {
    const picked = pickUnplayed(seed, starterWords);
    const skip = starterWords.filter((other) => other !== picked);
    return word.deal(seed, { skip, mode: choices.get().mode });
  },
  draft: () => null,
  onMove({ after, signal }) {
    const guess = wasRight(after) ? 'right' : 'wrong';
    feedback(after.status === 'playing' ? guess : after.status, signal);
    announce(describeGuess(after));
  },
  onDeal: (view) => announce(`New word. ${describeBoard(view)}`),
});

/** Remembers a choice and deals a round by it. */
export function choose(changes: Partial<Choices>): void {
  choices.set(changes);
  store.next();
}
