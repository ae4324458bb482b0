import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { breakLines } from './lines.ts';
import { TileRack } from './tile-rack.tsx';

const linesOf = (text) =>
  breakLines(text.split('')).map(
    ({ start, end, runsOn }) => text.slice(start, end) + (runsOn ? '-' : ''),
  );

describe('TileRack', () => {
  it('spells itself out, and gives each tile its state', () => {
    const { container } = render(<TileRack letters={[null, 'a', ' ', 'b']} missed={[3]} />);
    expect(screen.getByRole('img')).toHaveAccessibleName('Word: blank, A, space, B');
    const tiles = [...container.querySelectorAll('.pl-tile')];
    expect(tiles.map((tile) => `${tile.dataset.state} ${tile.textContent}`)).toEqual([
      'hidden ',
      'shown a',
      'missed b',
    ]);
  });

  it('renders empty on the server, and takes its own wording', () => {
    expect(renderToString(<TileRack letters={[]} />)).toContain('aria-label="Empty rack"');
    render(
      <TileRack letters={[null]} labels={{ word: ({ letters }) => `${letters.length} lettre` }} />,
    );
    expect(screen.getByRole('img')).toHaveAccessibleName('1 lettre');
  });

  it('keeps words whole, unless one is too long to read on a phone', () => {
    expect(linesOf('ice tea')).toEqual(['ice tea']);
    expect(linesOf('hippopotamus')).toEqual(['hippopotamus']);
    expect(linesOf('the tower of london')).toEqual(['the tower', 'of london']);
    expect(linesOf('a'.repeat(20))).toEqual([`${'a'.repeat(16)}-`, 'aaaa']);
  });

  it('loses no letter of a hundred, and stays within eight lines of twenty-three', () => {
    for (let size = 1; size <= 100; size++) {
      const text = `${'a'.repeat(size)} `.repeat(50).slice(0, 100).trim();
      const lines = linesOf(text);
      expect(lines.join('').replace(/[ -]/g, '')).toBe(text.replaceAll(' ', ''));
      expect(lines.length).toBeLessThanOrEqual(8);
      expect(Math.max(...lines.map((line) => line.replace('-', '').length))).toBeLessThanOrEqual(
        23,
      );
    }
  });
});
