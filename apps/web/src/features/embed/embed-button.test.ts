import { expect, it } from 'vitest';
import { snippetsOf } from './embed-button.tsx';

const parsed = (html) => new DOMParser().parseFromString(html, 'text/html');

it('carries any text of a list through both snippets, as text', () => {
  const options = { words: [{ text: "o'clock", clue: '"></parlour-game><b>&amp;' }] };
  const embedded = { game: 'word', title: 'Tom\'s "list"', options };
  const { script, frame } = snippetsOf(embedded, 'https://example.org');

  expect(parsed(script).querySelector('script').src).toBe('https://example.org/embed/parlour.js');
  const element = parsed(script).querySelector('parlour-game');
  expect(JSON.parse(element.getAttribute('options'))).toEqual(options);
  const { src, title } = parsed(frame).querySelector('iframe');
  expect(JSON.parse(new URL(src).searchParams.get('options'))).toEqual(options);
  expect(title).toBe(embedded.title);
});

it('offers no frame for a list that is too long for an address', () => {
  const options = { words: Array.from({ length: 1000 }, (_, n) => `word${n}`) };
  expect(snippetsOf({ game: 'word', title: 'Long', options }, '').frame).toBeNull();
});
