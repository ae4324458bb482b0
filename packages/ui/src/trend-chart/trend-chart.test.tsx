import { render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, it } from 'vitest';
import { TrendChart } from './trend-chart.tsx';

const rows = () =>
  screen.getAllByRole('row').map((row) => [...row.cells].map((cell) => cell.textContent));

describe('TrendChart', () => {
  it('draws points on a scale of whole steps, and gives them as a table', () => {
    const points = [
      { label: '1 May', value: 2 },
      { label: '2 May', value: 7, marked: true },
    ];
    render(<TrendChart title="Level" points={points} />);
    expect(rows()).toEqual([
      ['Date', 'Level'],
      ['1 May', '2'],
      ['2 May', '7 (Helped)'],
    ]);
    expect(document.querySelector('.pl-trend-scale')).toHaveTextContent('86420');
    expect(document.querySelector('polyline')).toHaveAttribute('points', '25,75 75,12.5');
  });

  it('takes labels, a class, a ref and no points', () => {
    const ref = createRef();
    render(
      <TrendChart
        ref={ref}
        className="mine"
        title="Niveau"
        points={[]}
        labels={{ value: 'Niveau' }}
      />,
    );
    expect(screen.getByRole('figure')).toBe(ref.current);
    expect(ref.current).toHaveClass('pl-trend', 'mine');
    expect(rows()).toEqual([['Date', 'Niveau']]);
  });
});
