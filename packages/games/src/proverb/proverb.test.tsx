import { proverb, standardProverbs } from '@parlour/core/proverb';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { renderGame, saveOf } from '../../test/render-game.jsx';
import { createMemoryHost } from '../kit/index.ts';
import { ProverbGame, proverbDefinition } from './index.ts';

const LEAP = 'Look before you leap.';
const press = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));
const flip = (scope = screen) => fireEvent.click(scope.getAllByLabelText(/^Hidden letter/)[0]);
const settle = () => act(() => vi.dynamicImportSettled());
const field = () => screen.getByLabelText('Your guess');
const open = (text = LEAP) =>
  renderGame(proverbDefinition, {
    defaultSave: saveOf(proverb, proverb.deal('', { proverbs: [text] })),
  });

function guess(value) {
  fireEvent.change(field(), { target: { value } });
  fireEvent.keyDown(field(), { key: 'Enter' });
}

it('goes from a flip through a refused and a wrong guess to a win', async () => {
  const game = await open();
  flip();
  expect(game.container).toHaveTextContent('Flips left: 7');
  press('Make your guess NOW');
  expect(field()).toHaveFocus();
  guess('?');
  guess('Look before you jump');
  expect(game.getByText('Continue')).toHaveFocus();
  press('Continue');
  expect(field()).toHaveValue('Look before you jump');
  guess('look before you leap');
  await settle();
  expect(game.heard).toEqual([
    'L. 7 flips left.',
    'Type some letters first. That cost you nothing.',
    'That guess is wrong. 2 guesses left.',
    `You are 7-star guesser! The proverb was: ${LEAP}`,
  ]);
  expect(game.getByRole('heading', { level: 1 })).toHaveTextContent("Parlour's Proverb Puzzle");
});

it('opens a dialog on the last flip, and then the field', async () => {
  await open('Go on');
  flip();
  flip();
  expect(screen.getByRole('dialog')).toHaveTextContent('Your last letter was O.');
  press('OK');
  expect(field()).toHaveFocus();
});

it('gives the meaning as a hint, and no help where there is none', async () => {
  const known = await open();
  press('Hint');
  await settle();
  expect(known.getByText(/^Hint: ./)).toBeVisible();
  expect(known.store.getState().round.helped).toBe(true);
  known.unmount();

  const own = await open('Go on');
  press('Hint');
  await settle();
  expect(own.getByText('This puzzle has no hint.')).toBeVisible();
  expect(own.store.getState().round.helped).toBe(false);
});

it('deals all twenty standard proverbs before any comes back', () => {
  const host = createMemoryHost({});
  const dealt = Array.from({ length: 21 }, (_, n) => proverbDefinition.deal(`${n}`, host).proverb);
  expect(new Set(dealt.slice(0, 20))).toEqual(new Set(standardProverbs));
  expect(dealt[20]).not.toBe(dealt[19]);
});

it('plays two copies independently', () => {
  const options = { proverbs: [LEAP] };
  const [first, second] = [1, 2].map(() => render(<ProverbGame options={options} />).container);
  flip(within(second));
  expect(first).toHaveTextContent('Flips left: 8');
  expect(second).toHaveTextContent('Flips left: 7');
});
