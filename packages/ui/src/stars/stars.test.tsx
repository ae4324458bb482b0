import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Stars } from './stars.tsx';

test.each([
  [0, '0 stars', 1, 'none'],
  [1, '1 star', 1, 'earned'],
  [14, '14 stars', 14, 'earned'],
])('a count of %i is one picture named "%s"', (count, name, drawn, state) => {
  render(<Stars count={count} />);
  expect(screen.getByRole('img', { name }).querySelectorAll('svg')).toHaveLength(drawn);
  expect(screen.getByRole('img')).toHaveAttribute('data-state', state);
});
