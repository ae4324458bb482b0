import { expect, it } from 'vitest';
import { parseAttributes } from './attributes.ts';

const parse = (query) => parseAttributes((name) => new URLSearchParams(query).get(name));

it('reads every attribute', () => {
  expect(parse('game=simon&seed=a&options={"goal":8}&lang=fr-CA&theme=light')).toEqual({
    game: 'simon',
    seed: 'a',
    options: { goal: 8 },
    hints: true,
    language: 'fr',
    theme: 'light',
  });
  expect(parse('game=word&daily=today&deal={"a":1}&hints=off')).toMatchObject({
    daily: 'today',
    deal: { a: 1 },
    hints: false,
  });
});

it.each([
  ['', '"game" is missing. It must be one of: proverb, word'],
  ['game=chess', '"game" is "chess"'],
  ['game=word&lang=xx', '"lang" is "xx". It must be one of: en, es, fr, de.'],
  ['game=word&theme=pink', '"theme" is "pink"'],
  ['game=word&options={mode:1}', '"options" must be a JSON object'],
  ['game=word&hints=few', '"hints" is "few"'],
  ['game=word&deal=7', '"deal" must be a JSON object'],
  ['game=word&options=[]', '"options" must be a JSON object'],
])('names what is wrong with "%s"', (query, message) => {
  expect(() => parse(query)).toThrow(message);
});
