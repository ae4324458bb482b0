import { proverb, word } from '@parlour/core';
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { proverbDefinition } from '../src/proverb/index.ts';
import { wordDefinition } from '../src/word/index.ts';
import { renderGame, saveOf } from './render-game.jsx';

/** Lets `wait` pass the time in each test of a file. */
export function fakeTimers() {
  beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
  afterEach(() => vi.useRealTimers());
}

export const wait = (ms) => void act(() => vi.advanceTimersByTime(ms));

/** Waits for whatever is being downloaded, and for what that asks for in turn. */
export async function settle() {
  await act(() => vi.dynamicImportSettled());
  await act(() => vi.dynamicImportSettled());
}

/** Presses keys: each character of a string, or each name in an array. */
export function type(keys, target = document.body) {
  for (const key of keys) fireEvent.keyDown(target, { key });
}

/** Presses a button or radio. Finding it by role would take most of a test's time. */
export function press(name) {
  const [control] = [
    ...screen.queryAllByText(name, { selector: 'button, button *, label *' }),
    ...screen.queryAllByLabelText(name, { selector: 'button' }),
  ];
  fireEvent.click(control);
}

/** Opens a round on the first of the words, and leaves later rounds to the player's choices. */
export function openWord(options, hostOptions) {
  const skip = options.words.slice(1).map((entry) => entry.text ?? entry);
  const defaultSave = saveOf(word, word.deal('', { ...options, skip }));
  return renderGame(wordDefinition, { defaultSave }, hostOptions);
}

export function openProverb(text, options, hostOptions) {
  const defaultSave = saveOf(proverb, proverb.deal('', { proverbs: [text], ...options }));
  return renderGame(proverbDefinition, { defaultSave }, hostOptions);
}

export const dealOf = ({ store }) => store.heldRound().playthrough.deal;
export const viewOf = ({ store }) => store.getState().round.view;

/** A host's `packs` that holds one list. */
export function packsWith(list) {
  return {
    find: async (id) => (id === list.id ? list : 'missing'),
    watch(listener) {
      listener([list]);
      return () => undefined;
    },
    reportProblem: vi.fn(),
    createUrl: () => '/create/',
  };
}
