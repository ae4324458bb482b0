import { HostContext } from '@parlour/games/kit';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { readList } from '../../features/lists/reading/read-list.ts';
import { portalHost } from '../../shell/host.ts';
import { ColumnDoubt } from './column-doubt.tsx';
import { Overview } from './overview.tsx';
import { ReadingChoices } from './reading-choices.tsx';
import { ShareDialog } from './share-dialog.tsx';

function draw(component, props) {
  const root = document.createElement('div');
  root.innerHTML = renderToStaticMarkup(
    createElement(HostContext.Provider, { value: portalHost }, createElement(component, props)),
  );
  return root;
}
const texts = (root, selector) =>
  [...root.querySelectorAll(selector)].map((one) => one.textContent);

test('the overview lists entries with their clues, and can take the focus', () => {
  const entries = [{ text: 'cat', clue: 'a pet' }, { text: 'dog' }];
  const root = draw(Overview, { game: 'word', entries });
  expect(texts(root, '[tabindex="0"] li p')).toEqual(['cat a pet', 'dog ']);
});

test('the overview draws one page of a long list, and offers the rest', () => {
  const entries = Array.from({ length: 5000 }, (_, n) => ({ text: `w${n}` }));
  const root = draw(Overview, { game: 'word', entries });
  expect(texts(root, 'li')).toHaveLength(200);
  expect(texts(root, 'option').at(-1)).toBe('4,801 to 5,000');
});

test('the choices are named for what they do', () => {
  const read = readList('Week 1\ncat - a pet\nWeek 2\ndog = it barks\nhen (a bird)', 'word');
  const root = draw(ReadingChoices, { read, game: 'word', chosen: {} });
  expect(texts(root, 'label > span')).toEqual(
    expect.arrayContaining(['Headings further down', 'Brackets after a word']),
  );
  expect(texts(root, 'option[selected]')[0]).toBe('Dashes, colons or =');
});

test.each([
  [{}, false],
  [{ entryColumn: 'all' }, true],
])('two plain columns can both be words: %j', (chosen, checked) => {
  const read = readList('cat\tdog\nhen\tpig', 'word', chosen);
  expect(draw(ColumnDoubt, { read, game: 'word' }).querySelector('input').checked).toBe(checked);
});

test('a link made at localhost says how to take the list to another address', () => {
  const list = { name: 'Pets', game: 'word', entries: [{ text: 'cat' }] };
  expect(draw(ShareDialog, { list }).textContent).toContain('export the list as CSV');
});
