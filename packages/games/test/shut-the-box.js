import { act, fireEvent, screen } from '@testing-library/react';
import { vi } from 'vitest';

export { findGame } from './find-box.js';

export const button = (name, scope = screen) => scope.getByRole('button', { name });
export const click = (name, scope) => fireEvent.click(button(name, scope));
export const card = (n, scope = screen) => scope.getByLabelText(new RegExp(`^Card ${n}(,|$)`));
export const message = () => document.querySelector('.box-message').textContent;
export const figure = (name) =>
  screen.getByText(name, { selector: '.box-figure span' }).nextElementSibling.textContent;
export const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));

/** Clicks a button whose work is downloaded on request. */
export async function open(name) {
  click(name);
  await act(() => vi.dynamicImportSettled());
}

/** Makes one move through the controls, and lets the dice land. */
export function move(action) {
  if (action.type === 'roll') {
    click(action.dice === 1 && screen.queryByText('Roll One Die') ? 'Roll One Die' : 'Roll Dice');
    return wait(600);
  }
  for (const n of action.tiles) fireEvent.click(card(n));
  return click('End Turn');
}
