import { render, screen, within } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Die, NumberCard, Tray } from '../index.ts';

const cards = (length) => Array.from({ length }, (_, i) => <NumberCard key={i} value={i + 1} />);

it.each([9, 10, 12])('groups %i cards apart from the dice', (count) => {
  render(
    <Tray cards={cards(count)}>
      <Die value={4} />
    </Tray>,
  );
  const rack = screen.getByRole('group', { name: 'Cards' });
  expect(within(rack).getAllByRole('button')).toHaveLength(count);
  expect(rack.parentElement).toHaveAttribute('data-cards', String(count));
  expect(rack).not.toContainElement(screen.getByRole('img', { name: 'Die: 4' }));
});

it('takes a label, a class and a ref, and renders on the server', () => {
  const ref = { current: null };
  render(<Tray cards={cards(9)} labels={{ cards: 'Cartes' }} className="mine" ref={ref} />);
  expect(ref.current).toContainElement(screen.getByRole('group', { name: 'Cartes' }));
  expect(ref.current).toHaveClass('pl-tray', 'mine');
  expect(renderToString(<Tray cards={cards(9)} oneRow />)).toContain('data-one-row');
});
