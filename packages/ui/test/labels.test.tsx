import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import * as ui from '../src/index.ts';

/** A label that shows the values it was given, and holds no English word. */
const echo = (values) => `«${Object.values(values).flat().join('|')}»`;
const pads = { green: '1', red: '2', yellow: '3', blue: '4' };
const point = { label: '1', value: 1234, marked: true };

/** Everything that is shown or spoken, apart from what a label was given. */
function wordsOf(element) {
  const { container } = render(element);
  const names = [...container.querySelectorAll('[aria-label]')].map((named) => named.ariaLabel);
  return [container.textContent, ...names].join(' ');
}

test.each([
  ['Dialog', { open: true, title: '1', labels: { close: '«2»' } }, '«2»'],
  ['Die', { value: 4, labels: { rolled: echo } }, '«4»'],
  ['Die', { value: null, labels: { unrolled: '«0»' } }, '«0»'],
  ['NumberCard', { value: 7, state: 'shut', labels: { card: echo } }, '«7|shut|false»'],
  ['Tray', { cards: [], labels: { cards: '«1»' } }, '«1»'],
  [
    'FlipBoard',
    { cells: [{ kind: 'shown', char: '5' }], onFlip() {}, labels: { board: '1', cell: echo } },
    '«5|1|1|1',
  ],
  ['FlipCell', { kind: 'hidden', onFlip() {}, labels: { hidden: '«1»' } }, '«1»'],
  ['Stars', { count: 3, labels: { stars: echo } }, '«3»'],
  ['GuessesLeft', { left: 3, total: 4, labels: { left: echo } }, '«3|4»'],
  ['TileRack', { letters: [null, '5'], labels: { word: echo } }, '«|5»'],
  ['TileRack', { letters: [], labels: { empty: '«0»' } }, '«0»'],
  ['LetterKeys', { wrong: ['b'], labels: { group: '1', key: echo } }, '«B|wrong»'],
  [
    'SimonWheel',
    { onPress() {}, wrong: 'red', labels: { ...pads, wheel: '0', marked: echo } },
    '«2|red|wrong»',
  ],
  [
    'SimonSequence',
    { pads: ['red'], brokeAt: 0, labels: { ...pads, sequence: '0', missed: echo } },
    '«2|red»',
  ],
  [
    'Stepper',
    { value: 2, count: 9, labels: { previous: '0', next: '1', position: echo } },
    '«3|9»',
  ],
  ['QrCode', { modules: [], labels: { code: '«1»' } }, '«1»'],
  [
    'BarChart',
    { title: '1', bars: [point], locale: 'de', labels: { label: '1', value: '2' } },
    '1.234',
  ],
  [
    'TrendChart',
    {
      title: '1',
      points: [point],
      labels: { label: '1', value: '2', marked: '3', markedValue: echo },
    },
    '«1234»',
  ],
  [
    'ChanceChart',
    {
      points: [{ label: '1', chance: 0.125 }],
      locale: 'de',
      labels: { title: '0', step: '1', chance: '2' },
    },
    '12,5\u00a0%',
  ],
  [
    'Calendar',
    {
      cursor: '2026-05-01',
      min: '2026-05-01',
      max: '2026-05-01',
      locale: 'ru',
      dayOf: () => ({ description: '7' }),
      labels: { previous: '0', next: '1', day: echo },
    },
    '«1 мая 2026',
  ],
])('labels leave no English in %s', (name, props, expected) => {
  const Component = new Map(Object.entries(ui)).get(name);
  const words = wordsOf(<Component {...props} />);
  expect(words).toContain(expected);
  expect(words.replaceAll(/«.*?»/g, '')).not.toMatch(/[a-z]/);
});

test('`aria-label` wins over `labels`', () => {
  expect(wordsOf(<ui.Stars count={1} aria-label="own" labels={{ stars: echo }} />)).toBe(' own');
});
