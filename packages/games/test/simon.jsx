import { simon, simonCues, simonPads } from '@parlour/core/simon';
import { act, fireEvent, screen } from '@testing-library/react';
import { vi } from 'vitest';
import { simonDefinition } from '../src/simon/index.ts';
import { renderGame, saveOf } from './render-game.jsx';

export const centre = () => document.querySelector('.pl-wheel-centre');
export const message = () => document.querySelector('.simon-message').textContent;
export const otherThan = (pad) => simonPads[(simonPads.indexOf(pad) + 1) % 4];
export const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));
export const key = (name) => fireEvent.keyDown(document.activeElement, { key: name });
export const toggle = (name) => fireEvent.click(screen.getByRole('switch', { name }));

/** Clicks a button, and waits for whatever it loads. */
export async function click(name) {
  fireEvent.click(screen.getByRole('button', { name }));
  await act(() => vi.dynamicImportSettled());
}

export function hideTab() {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  fireEvent(document, new Event('visibilitychange'));
  hidden.mockRestore();
}

/** The presses that complete a round. */
export function answerTo({ deal, sequence }) {
  if (deal.mode === 'add-one') return [...sequence, 'red'];
  return deal.mode === 'reverse' ? [...sequence].reverse() : sequence;
}

/** The save of a game with some rounds completed. */
export function savedAt(level, options, seed = 'parlour') {
  const deal = simon.deal(seed, options);
  const actions = [];
  const state = () => actions.reduce(simon.reduce, simon.start(deal));
  for (let round = 0; round < level; round++) {
    actions.push({ type: 'next' }, { type: 'shown' });
    actions.push(...answerTo(state()).map((pad) => ({ type: 'press', pad })));
  }
  return saveOf(simon, deal, actions);
}

/** Shows Simon, with ways to play it. It needs fake timers. */
export async function open(storeOptions, hostOptions, definition = simonDefinition) {
  const game = await renderGame(definition, storeOptions, hostOptions);
  const state = () => game.store.heldRound().playthrough.state;
  const press = (...pads) => {
    for (const pad of pads) fireEvent.click(document.querySelector(`button[data-pad=${pad}]`));
  };
  function watch() {
    const { sequence, deal } = state();
    const { at, ms } = simonCues(sequence, deal.pace).at(-1);
    wait(at + ms);
    return sequence;
  }
  function playBack() {
    fireEvent.click(centre(), { detail: 1 });
    return watch();
  }
  function clearRound() {
    playBack();
    press(...answerTo(state()));
  }
  return { ...game, state, press, watch, playBack, clearRound };
}

export const openAt = (level, options) => open({ defaultSave: savedAt(level, options) });
