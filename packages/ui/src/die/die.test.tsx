import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Die } from './die.tsx';

const pipsOf = (die) => [...die.querySelectorAll('[data-pips]')].map((s) => Number(s.dataset.pips));

it('shows a dash and no pips until it is rolled', () => {
  render(<Die value={null} />);
  const die = screen.getByRole('img', { name: 'Die: not rolled' });
  expect(die.textContent).toBe('-');
  expect(pipsOf(die)).toEqual([]);
  expect(die).toHaveAttribute('data-state', 'unrolled');
});

it.each([1, 2, 3, 4, 5, 6])('is a true die with %i in front', (value) => {
  render(<Die value={value} />);
  const pips = pipsOf(screen.getByRole('img', { name: `Die: ${value}` }));
  expect(pips[0]).toBe(value);
  expect(new Set(pips)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(pips.slice(0, 3).map((n, side) => n + pips[side + 3])).toEqual([7, 7, 7]);
});

it('tumbles only while it is told to', () => {
  const { rerender } = render(<Die value={3} rolling />);
  expect(screen.getByRole('img')).toHaveAttribute('data-state', 'rolling');
  rerender(<Die value={3} />);
  expect(screen.getByRole('img')).toHaveAttribute('data-state', 'rolled');
});

it('takes a label, a class and a ref, and renders on the server', () => {
  const ref = { current: null };
  render(
    <Die
      value={2}
      labels={{ rolled: ({ value }) => `Dé : ${value}` }}
      className="mine"
      ref={ref}
    />,
  );
  expect(screen.getByRole('img', { name: 'Dé : 2' })).toBe(ref.current);
  expect(ref.current).toHaveClass('pl-die', 'mine');
  expect(renderToString(<Die value={2} />)).toContain('Die: 2');
});
