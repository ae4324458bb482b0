import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import type { FlipBoardCell } from './cells.ts';
import { FlipBoard } from './flip-board.tsx';

const board = (top: string, bottom: string): FlipBoardCell[] =>
  Array.from(top.padEnd(50) + bottom.padEnd(50), (char) =>
    char === ' ' ? { kind: 'empty' } : char === '_' ? { kind: 'hidden' } : { kind: 'shown', char },
  );
const cells = board('  __ _a_', '     ___');

test('it is a table of two rows of fifty, even on a server and before the deal', () => {
  render(<FlipBoard cells={cells} />);
  expect(screen.getAllByRole('row').map((row) => row.children.length)).toEqual([50, 50]);
  expect(renderToString(<FlipBoard />).match(/<td/g)).toHaveLength(100);
});

test('it is one tab stop, and arrow keys step over the blanks', async () => {
  const onFlip = vi.fn();
  render(<FlipBoard cells={cells} onFlip={onFlip} />);
  await userEvent.tab();
  for (const keys of [
    '{ArrowLeft}',
    '{ArrowRight}{ArrowRight}',
    '{ArrowDown}',
    '{End}',
    '{ArrowUp}',
    '{Home}',
  ]) {
    await userEvent.keyboard(`${keys}{Enter}`);
  }
  expect(onFlip.mock.calls.flat()).toEqual([2, 5, 55, 57, 7, 2]);
  await userEvent.keyboard('{Alt>}{ArrowRight}{/Alt}');
  expect(document.activeElement).toHaveAccessibleName('Hidden letter, word 1, 1 of 2');
  await userEvent.tab();
  expect(document.body).toHaveFocus();
});

test('quick clicks on the board all count, but not the tail of a double click from elsewhere', () => {
  const onFlip = vi.fn();
  render(<FlipBoard cells={cells} onFlip={onFlip} />);
  const [first, second] = screen.getAllByRole('button');
  fireEvent.click(second, { detail: 2 });
  fireEvent.click(first, { detail: 1 });
  fireEvent.click(second, { detail: 2 });
  expect(onFlip.mock.calls.flat()).toEqual([2, 3]);
});

test('a flip renders only the cell that changed', () => {
  const { container, rerender } = render(<FlipBoard cells={cells} onFlip={() => {}} />);
  // React keeps each element's latest props on its node, and makes new ones whenever it renders.
  const propsOfCells = () =>
    [...container.querySelectorAll('td')].map(
      (cell) => Object.entries(cell).find(([key]) => key.startsWith('__reactProps'))?.[1],
    );
  const before = propsOfCells();
  rerender(<FlipBoard cells={board('  _b _a_', '     ___')} onFlip={() => {}} />);
  expect(propsOfCells().flatMap((props, index) => (props === before[index] ? [] : index))).toEqual([
    3,
  ]);
});

test('typed letters are pencilled in, and marked where they disagree with the board', () => {
  const typed: FlipBoardCell[] = [
    { kind: 'hidden', typed: 'x' },
    { kind: 'shown', char: 'É', typed: 'e' },
    { kind: 'shown', char: 'a', typed: 'b' },
    { kind: 'shown', char: 'ñ', typed: 'n', mismatch: true },
  ];
  render(<FlipBoard cells={typed} onFlip={() => {}} />);
  const buttons = screen.getAllByRole('button');
  expect(buttons.map((cell) => [cell.ariaLabel, 'mismatch' in cell.dataset])).toEqual([
    ['Hidden letter, word 1, 1 of 4, typed x', false],
    ['É, word 1, 2 of 4', false],
    ['a, word 1, 3 of 4, does not match the typed b', true],
    ['ñ, word 1, 4 of 4, does not match the typed n', true],
  ]);
  expect(buttons[0].querySelector('.pl-flip-cell-typed')).toHaveAttribute('data-char', 'x');
  expect(screen.getByRole('table')).toHaveTextContent(/^Éañ$/);
});
