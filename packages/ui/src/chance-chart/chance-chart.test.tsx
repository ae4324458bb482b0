import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { ChanceChart } from './chance-chart.tsx';

const start = { label: 'Start', chance: 0.1 };
const slip = { label: '1', chance: 0.05, best: 0.1764 };
const rows = () =>
  screen.getAllByRole('row').map((row) => [...row.cells].map((c) => c.textContent));

it('gives its figures as a table', () => {
  render(<ChanceChart points={[start, slip]} />);
  expect(rows()).toEqual([
    ['Turn', 'Your chance', 'With the better move'],
    ['Start', '10%', ''],
    ['1', '5%', '17.6%'],
  ]);
});

it('fits its scale to the highest point or mark', () => {
  const { container, rerender } = render(<ChanceChart points={[start, slip]} />);
  const line = () => container.querySelector('polyline').getAttribute('points');
  expect(line()).toBe('25,50 75,75');
  expect(container.querySelectorAll('.pl-chance-chart-best')).toHaveLength(1);
  rerender(<ChanceChart points={[start, { label: '1', chance: 1 }]} />);
  expect(line()).toBe('25,90 75,0');
  expect(container).not.toHaveTextContent('better move');
});

it('takes its words, a class and a ref, and renders on the server even with no points', () => {
  const ref = { current: null };
  const words = { title: 'Chances', labels: { step: 'Tour', chance: 'Vous' }, format: String };
  render(<ChanceChart points={[start]} {...words} className="mine" ref={ref} />);
  expect(rows().flat()).toEqual(['Tour', 'Vous', 'Start', '0.1']);
  expect(ref.current).toHaveClass('pl-chance-chart', 'mine');
  expect(renderToString(<ChanceChart points={[]} />)).not.toMatch(/NaN|Infinity/);
});
