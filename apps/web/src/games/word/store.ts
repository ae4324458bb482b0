import type { Playthrough } from '@parlour/core';
import { word, type WordTypes } from '@parlour/core/word';
import { feedback } from '../../play/feedback.ts';
import { announce } from '../../shell/announcements.ts';
import { createGameStore } from '../../stores/game-store.ts';
import type { GameStore } from '../../stores/game-types.ts';
import { reportNotLoaded } from '../../shell/notify.ts';
import { choices, type Choices } from './choices.ts';
import { deal } from './deal.ts';
import { describeBoard, describeGuess, describeHint, wasRight } from './wording.ts';

/** The letters that a hint is pointing out, until the next guess. */
export type Hinted = readonly string[];

const isHinted = (raw: unknown): raw is Hinted =>
  Array.isArray(raw) &&
  raw.length <= 3 &&
  raw.every((item) => typeof item === 'string' && /^[a-z]$/.test(item));

export const store: GameStore<WordTypes, Hinted> = createGameStore({
  game: word,
  deal: (seed) => deal(seed, store.getState().table === null),
  draft: (raw) => (isHinted(raw) ? raw : []),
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

const playthrough = (): Playthrough<WordTypes> | undefined =>
  store.getState().table?.round.playthrough;

export async function giveHint(): Promise<void> {
  const asked = playthrough();
  const coach = await import('@parlour/core/word/coach').catch(() => undefined);
  if (!coach) return reportNotLoaded();
  // The player may have moved on while the coach was on its way, here or in another tab.
  if (!asked || asked !== playthrough()) return;
  store.markHelped();
  const hinted = coach.hint((playthrough() ?? asked).state);
  store.setDraft(hinted);
  announce(describeHint(hinted));
}
