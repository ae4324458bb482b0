import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Announcer } from './announcer.tsx';

test('a new id puts the same text into the same region afresh', () => {
  const { rerender } = render(<Announcer message={null} />);
  const region = screen.getByRole('status');
  expect(region).toBeEmptyDOMElement();
  rerender(<Announcer message={{ id: 1, text: 'No.' }} />);
  const first = screen.getByText('No.');
  rerender(<Announcer message={{ id: 1, text: 'No.' }} />);
  expect(screen.getByText('No.')).toBe(first);
  rerender(<Announcer message={{ id: 2, text: 'No.' }} />);
  expect(screen.getByText('No.')).not.toBe(first);
  expect(screen.getByRole('status')).toBe(region);
});
