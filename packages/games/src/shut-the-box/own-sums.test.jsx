import { shutTheBox } from '@parlour/core/shut-the-box';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { renderGame, saveOf } from '../../test/render-game.jsx';
import { card, click, figure, findGame, message, move, open } from '../../test/shut-the-box.js';
import {
  createMemoryHost,
  createMemoryStore,
  fixPreference,
  GameScreen,
  HostContext,
} from '../kit/index.ts';
import { shutTheBoxAids, shutTheBoxDefinition } from './index.ts';
import { shutTheBoxMatchDefinition } from './match/index.ts';

const ROLL = { type: 'roll' };
const { deal } = findGame(({ views }) => String(views[1].dice) === '6,4');

async function doTheSums() {
  await open('Options');
  fireEvent.click(screen.getByRole('switch', { name: 'I do the sums' }));
  click('Close');
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('neither the total nor the running sum is shown or said', async () => {
  const { heard } = await renderGame(shutTheBoxDefinition, {
    defaultSave: saveOf(shutTheBox, deal),
  });
  await doTheSums();
  move(ROLL);
  expect(figure('Total')).toBe('?');
  expect(message()).toBe('Add up the dice, and flip cards that make the same.');
  click('End Turn');
  move({ type: 'shut', tiles: [9, 3] });
  move({ type: 'shut', tiles: [2] });
  [3, 7].forEach((n) => fireEvent.click(card(n)));
  expect(message()).toBe('End your turn when your cards match the dice.');
  click('Read the board');
  expect(heard).toEqual([
    'You rolled 6 and 4. Open: 1, 2, 3, 4, 5, 6, 7, 8 and 9. Add up the dice, and flip cards that make the same.',
    'First flip cards that add up to the dice.',
    'Card 9 flipped.',
    'Card 3 flipped.',
    'That makes more than the dice. Try again.',
    'Card 2 flipped.',
    'That makes less than the dice. Try again.',
    'Card 3 flipped.',
    'Card 7 flipped.',
    'Open: 1, 2, 3, 4, 5, 6, 7, 8 and 9. Rolled 6 and 4. Flipped: 3 and 7. Score 45. End your turn when your cards match the dice.',
  ]);
});

test('a match follows it too', async () => {
  const { heard } = await renderGame(shutTheBoxMatchDefinition);
  await doTheSums();
  move(ROLL);
  expect(figure('Total')).toBe('?');
  expect(heard[0]).toMatch(/^Player 1 rolled \d and \d\. Open:/);
});

test('a host can impose it, whatever the player has chosen', async () => {
  const own = createMemoryHost({ announce: vi.fn(), reportFailure: vi.fn() });
  const host = fixPreference(own, shutTheBoxAids, { ownSums: true });
  const store = createMemoryStore(shutTheBoxDefinition, host, { options: { foresight: true } });
  store.next();
  host.preference(shutTheBoxAids).set({ ownSums: false });
  render(
    <HostContext.Provider value={host}>
      <GameScreen definition={shutTheBoxDefinition} store={store} />
    </HostContext.Provider>,
  );
  await act(() => vi.dynamicImportSettled());
  // The right cards do not shut by themselves, which would give the sum away.
  const { state } = store.heldRound().playthrough;
  const [tiles] = shutTheBox.view(shutTheBox.reduce(state, { type: 'roll' })).choices;
  for (const n of tiles) click(`Card ${n}`);
  expect(screen.getAllByRole('listitem')[0]).toHaveTextContent(/^\d\+\d: now/);
  expect(own.preference(shutTheBoxAids).get().ownSums).toBe(false);
});
