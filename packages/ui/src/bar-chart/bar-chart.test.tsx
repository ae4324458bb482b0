import { render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, it } from 'vitest';
import { BarChart } from './bar-chart.tsx';

const rows = () =>
  screen.getAllByRole('row').map((row) => [...row.cells].map((cell) => cell.textContent));
const shares = (part) =>
  [...document.querySelectorAll(`.pl-bars-${part}`)].map((mark) =>
    mark.style.getPropertyValue('--pl-share'),
  );

describe('BarChart', () => {
  it('reads as a table, with bars in proportion and none for zero', () => {
    const bars = [
      { label: 'None', value: 2000, part: 500 },
      { label: 'One', value: 1000 },
      { label: 'Lost', value: 0 },
    ];
    render(<BarChart title="Misses" bars={bars} />);
    expect(rows()).toEqual([
      ['Result', 'Rounds', 'Helped'],
      ['None', '2,000', '500'],
      ['One', '1,000', '0'],
      ['Lost', '0', '0'],
    ]);
    expect(shares('bar')).toEqual(['1', '0.5']);
    expect(shares('part')).toEqual(['0.25']);
  });

  it('keeps a tick beyond the longest bar on the scale', () => {
    render(<BarChart title="Dice" bars={[{ label: '6', value: 2, expected: 8 }]} />);
    expect(rows()[1]).toEqual(['6', '2', '8']);
    expect([shares('bar'), shares('tick')]).toEqual([['0.25'], ['1']]);
  });

  it('takes labels, a format, a class and a ref', () => {
    const ref = createRef();
    const props = { ref, className: 'mine', labels: { label: 'Face', value: 'Fois' } };
    render(
      <BarChart {...props} title="Dés" bars={[{ label: '1', value: 3 }]} format={(n) => `${n}×`} />,
    );
    expect(screen.getByRole('table', { name: 'Dés' })).toBe(ref.current);
    expect(ref.current).toHaveClass('pl-bars', 'mine');
    expect(rows()).toEqual([
      ['Face', 'Fois'],
      ['1', '3×'],
    ]);
  });
});
