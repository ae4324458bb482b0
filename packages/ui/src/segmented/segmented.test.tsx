import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Segmented } from './segmented.tsx';

const options = [9, 10, 12].map((value) => ({ value, label: `${value} cards` }));

test('arrow keys and clicks report the value, with its type kept', async () => {
  const onChange = vi.fn();
  render(<Segmented label="Cards" options={options} value={9} onChange={onChange} />);
  expect(screen.getByRole('radiogroup', { name: 'Cards' })).toBeInTheDocument();
  await userEvent.tab();
  await userEvent.keyboard('{ArrowRight}');
  await userEvent.click(screen.getByText('12 cards'));
  expect(onChange.mock.calls).toEqual([[10], [12]]);
  expect(screen.getByRole('radio', { name: '9 cards' })).toBeChecked();
});

test('a disabled group takes no choice', async () => {
  const onChange = vi.fn();
  render(<Segmented label="Cards" options={options} value={9} onChange={onChange} disabled />);
  await userEvent.click(screen.getByText('12 cards'));
  expect(onChange).not.toHaveBeenCalled();
});
