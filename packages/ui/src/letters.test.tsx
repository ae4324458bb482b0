import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { FlipBoard, FlipCell, LetterKeys, TileRack } from './index.ts';
import { capitalOf, digitShift } from './letters.ts';

const key = (name) => screen.getByRole('button', { name });

test.each([
  ['i', 'tr', 'İ'],
  ['ı', 'tr-TR', 'I'],
  ['i', 'en', 'I'],
  ['ß', 'de', 'ß'],
  ['ﬁ', 'en', 'ﬁ'],
  ['ή', 'el', 'Η'],
  ['ΐ', 'el', 'Ϊ'],
  ['ς', 'el', 'Σ'],
  ['ё', 'ru', 'Ё'],
  ['שָׁ', 'he', 'שָׁ'],
  ['e\u0301', undefined, 'E\u0301'],
  ['i', 'not a tag!', 'I'],
  ['i', '', 'I'],
])('the capital of %s in "%s" is %s', (letter, lang, capital) => {
  expect(capitalOf(letter, lang)).toBe(capital);
});

test('a flap and a tile keep ß small, and narrow a wide letter', () => {
  const { container } = render(
    <>
      <FlipCell kind="shown" char="ß" />
      <FlipCell kind="shown" char="Щ" />
      <TileRack letters={['ß', 'ж', 'a', 'שָׁ']} />
    </>,
  );
  const texts = (selector) =>
    [...container.querySelectorAll(selector)].map((one) => one.textContent);
  expect(texts('[data-lower]')).toEqual(['ß', 'ß']);
  expect(texts('[data-wide]')).toEqual(['Щ', 'ж']);
});

test('a rack spells itself out in its language’s capitals', () => {
  render(<TileRack lang="tr" letters={['i', null, 'ı']} />);
  expect(screen.getByRole('img', { name: 'Word: İ, blank, I' })).toHaveAttribute('lang', 'tr');
});

test('a number in a right-to-left line is turned round, and nothing else', () => {
  const line = 'א12.5, 7'.split('');
  expect(line.map((_, at) => digitShift(line, at))).toEqual([0, 3, 1, -1, -3, 0, 0, 0]);
});

test('on a right-to-left board, the left arrow goes to the next letter', async () => {
  const onFlip = vi.fn();
  render(<FlipBoard dir="rtl" cells={[{ kind: 'hidden' }, { kind: 'hidden' }]} onFlip={onFlip} />);
  await userEvent.keyboard('{Tab}{ArrowLeft}{Enter}{ArrowRight}{Enter}');
  expect(onFlip.mock.calls.flat()).toEqual([1, 0]);
});

test('keys can be any letters, from right to left', async () => {
  render(<LetterKeys dir="rtl" letters={['א', 'ב', 'ג']} />);
  await userEvent.keyboard('{Tab}{ArrowLeft}');
  expect(key('ב')).toHaveFocus();
});

test('in fixed rows, up and down go to the key that lies above or below', async () => {
  const onPress = vi.fn();
  const rows = ['qwert', 'ıiß', 'z'].map((row) => row.split(''));
  render(<LetterKeys lang="tr" rows={rows} onPress={onPress} />);
  expect(screen.getByRole('toolbar')).toHaveTextContent('QWERTIİßZ');
  await userEvent.tab();
  for (const arrow of ['Down', 'Right', 'Up', 'Up', 'Down', 'Down', 'Down']) {
    await userEvent.keyboard(`{Arrow${arrow}}{Enter}`);
  }
  expect(onPress.mock.calls.flat().join('')).toBe('ıieeizz');
});

test('the keys keep a tab stop when the alphabet changes', async () => {
  const { rerender } = render(<LetterKeys />);
  await userEvent.click(key('Q'));
  rerender(<LetterKeys letters={['я', 'ю']} />);
  expect(key('Я')).toHaveAttribute('tabindex', '0');
});
