import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Stepper } from './stepper.tsx';

test.each([
  [0, [1]],
  [1, [0, 2]],
  [2, [1]],
])('at place %i of three, the keys can ask only for %j', async (value, asked) => {
  const onChange = vi.fn();
  render(<Stepper value={value} count={3} onChange={onChange} />);
  await userEvent.keyboard('{Tab}{Enter}{Tab}{Enter}');
  expect(onChange.mock.calls.flat()).toEqual(asked);
  expect(screen.getByText(`${value + 1} of 3`)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Next' })).toHaveFocus();
});

test('both clicks of a double click count', async () => {
  const onChange = vi.fn();
  render(<Stepper value={0} count={3} onChange={onChange} labels={{ next: 'Suivant' }} />);
  await userEvent.dblClick(screen.getByRole('button', { name: 'Suivant' }));
  expect(onChange).toHaveBeenCalledTimes(2);
});
