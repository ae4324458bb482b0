import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { FlipCell } from './flip-cell.tsx';

test('a hidden cell keeps its character out of the page', () => {
  const { container } = render(<FlipCell kind="hidden" char="Ж" onFlip={() => {}} />);
  expect(container.innerHTML).not.toContain('Ж');
});

test('it flips once, and keeps the focus', async () => {
  const onFlip = vi.fn();
  const { rerender } = render(<FlipCell kind="hidden" onFlip={onFlip} />);
  await userEvent.click(screen.getByRole('button', { name: 'Hidden letter' }));
  rerender(<FlipCell kind="shown" char="A" onFlip={onFlip} />);
  await userEvent.keyboard('{Enter}');
  expect(screen.getByRole('button', { name: 'A' })).toHaveFocus();
  expect(onFlip).toHaveBeenCalledTimes(1);
});

test('an empty cell is never a button', () => {
  render(<FlipCell kind="empty" onFlip={() => {}} />);
  expect(screen.queryByRole('button')).toBeNull();
});
