import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { NumberCard } from './number-card.tsx';

it.each([
  ['open', 'Card 7', false, 1],
  ['flipped', 'Card 7', true, 1],
  ['shut', 'Card 7, shut', true, 0],
])('when %s is named "%s"', async (state, name, pressed, clicks) => {
  const onClick = vi.fn();
  render(<NumberCard value={7} state={state} onClick={onClick} />);
  await userEvent.click(screen.getByRole('button', { name, pressed }));
  expect(onClick).toHaveBeenCalledTimes(clicks);
  expect(screen.getByRole('button')).toHaveAttribute('data-state', state);
});

it('keeps its number on the back only until it is shut', () => {
  const { container, rerender } = render(<NumberCard value={7} state="flipped" />);
  expect(container.querySelector('.pl-number-card-back > span')).toHaveAttribute('data-value', '7');
  rerender(<NumberCard value={7} state="shut" />);
  expect(container.querySelector('.pl-number-card-back')).toBeEmptyDOMElement();
});

it('says when it is suggested', () => {
  render(<NumberCard value={12} hinted />);
  expect(screen.getByRole('button', { name: 'Card 12, suggested' })).toHaveAttribute('data-hinted');
});

it('acts once for a held key', async () => {
  const onClick = vi.fn();
  render(<NumberCard value={1} onClick={onClick} />);
  await userEvent.keyboard('{Tab}{Enter>4/}');
  expect(onClick).toHaveBeenCalledOnce();
});

it('takes a label, a class and a ref, and renders on the server', () => {
  const ref = { current: null };
  render(
    <NumberCard
      value={2}
      labels={{ card: ({ value }) => `Carte ${value}` }}
      className="mine"
      ref={ref}
    />,
  );
  expect(screen.getByRole('button', { name: 'Carte 2' })).toBe(ref.current);
  expect(ref.current).toHaveClass('pl-number-card', 'mine');
  expect(renderToString(<NumberCard value={2} state="shut" />)).toContain('data-state="shut"');
});
