import { HostContext } from '@parlour/games/kit';
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { clearStorage, putRecord, stored } from '../../../test/storage.ts';
import { saveList } from '../../features/lists/store.ts';
import { portalHost } from '../../shell/host.ts';
import { beginEditing, BLANK, setDrafts, useDrafts } from './drafts.ts';
import { page } from './page.tsx';

const box = () => screen.getByLabelText(/^Type or paste/);
const type = (value) => fireEvent.change(box(), { target: { value } });
const pick = (label, name) => {
  const select = screen.getByLabelText(label);
  const { value } = [...select.options].find((option) => option.textContent === name);
  fireEvent.change(select, { target: { value } });
};
const picked = (label) => screen.getByLabelText(label).selectedOptions[0].textContent;

async function save() {
  fireEvent.click(screen.getByText('Save and share'));
  await screen.findByText(/^Share “/, {}, { timeout: 20_000 });
  return (await stored('lists'))[0];
}

beforeEach(async () => {
  await clearStorage();
  setDrafts({ fresh: BLANK, edit: null });
  render(
    <HostContext.Provider value={portalHost}>
      <page.Content />
    </HostContext.Provider>,
  );
});
afterEach(cleanup);

test('the table sets the columns and leaves rows out', async () => {
  type('cat,n,chat\ndog,n,chien\nhen,n,poule');
  fireEvent.click(screen.getByLabelText('“cat”, with the clue “chat”'));
  pick('Column 3', 'Word');
  fireEvent.click(screen.getByLabelText(/^Keep line 2/));
  pick('Language of the list', 'French');
  expect(await save()).toMatchObject({
    format: 2,
    language: 'fr',
    entries: [
      { text: 'chat', clue: 'cat' },
      { text: 'poule', clue: 'hen' },
    ],
  });
});

test.each([
  ['replaces the list', [], ['Pets: cat dog hen']],
  [
    'keeps an edit that arrived while it was open',
    ['cat', 'dog', 'owl'],
    ['Pets (variant): cat dog hen', 'Pets: cat dog owl'],
  ],
])('saving an edit %s', async (_, arrived, expected) => {
  const listOf = (words, updatedAt) => {
    const entries = words.map((text) => ({ text }));
    return {
      format: 2,
      id: 'pets',
      name: 'Pets',
      game: 'word',
      language: 'en',
      entries,
      updatedAt,
    };
  };
  await act(() => saveList(listOf(['cat', 'dog'], 1)));
  act(() => beginEditing(listOf(['cat', 'dog'], 1)));
  if (arrived.length > 0) await act(() => saveList(listOf(arrived, 2)));
  type('cat\ndog\nhen');
  fireEvent.click(screen.getByText('Save'));
  await waitFor(() => expect(useDrafts.getState().edit).toBeNull(), { timeout: 20_000 });
  const lists = (await stored('lists')).map(
    ({ name, entries }) => `${name}: ${entries.map(({ text }) => text).join(' ')}`,
  );
  expect(lists.sort()).toEqual(expected);
});

test('a first line in doubt is asked about, and names the list if it is a title', async () => {
  type('Farm animals\ncat\ndog');
  screen.getByText('Is “Farm animals” one of the words?');
  fireEvent.click(screen.getByLabelText('No, leave it out'));
  expect(await save()).toMatchObject({
    name: 'Farm animals',
    entries: [{ text: 'cat' }, { text: 'dog' }],
  });
  expect(screen.getByLabelText('Spell it').checked).toBe(true);
  screen.getByText(/export the list as CSV/);
});

test('a language is proposed from the letters, and another script is refused with the reason', () => {
  type('tea\ncafé\nmilk\nsugar');
  expect(picked('Language of the list')).toBe('English');
  type('łódka\nżaba\n猫');
  expect(picked('Language of the list')).toBe('Polish');
  screen.getByText(/“猫” cannot be played letter by letter/);
});

test('a pasted export brings its kind, name and language', async () => {
  type('"Proverb","Clue","List","Language"\n"Zeit ist Geld","","Woche 2","de"');
  expect(await save()).toMatchObject({ game: 'proverb', name: 'Woche 2', language: 'de' });
});

test('the table draws one page of a long list, and offers the rest', () => {
  type(Array.from({ length: 5000 }, (_, n) => `w${n}`).join('\n'));
  expect(document.querySelectorAll('tbody tr')).toHaveLength(100);
  pick('Rows', '4,901 to 5,000');
  expect(document.querySelector('tbody tr:last-child').textContent).toBe('5000w4999');
});

test('a draft that is too long to store says so, outlasts another tab, and asks before leaving', () => {
  const leave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const text = `${'a'.repeat(70_000)}\n`.repeat(3);
  type(text);
  screen.getByText(/too long to keep as a draft/);
  putRecord('list-drafts', { fresh: { ...BLANK, text: 'other' }, edit: null });
  fireEvent(window, new Event('storage'));
  expect(useDrafts.getState().fresh.text).toBe(text);
  expect(leave()).toBe(false);
  type('short');
  expect(leave()).toBe(true);
});

test('a list pasted over another keeps none of its name, language or columns', async () => {
  type('Word,Clue\ncat,chat\ndog,chien');
  fireEvent.change(screen.getByLabelText(/^Name/), { target: { value: 'Pets' } });
  pick('Column 2', 'Word');
  pick('Language of the list', 'French');
  type('Word,Clue\noar,it rows a boat\nkeel,it is under the ocean');
  expect(await save()).toMatchObject({
    name: 'My words',
    language: 'en',
    entries: [{ text: 'oar' }, { text: 'keel' }],
  });
});

test.each([
  'NIÑO CASA PERRO MESA ARBOL LAPIZ GATO SILLA LIBRO AGUA PAN SOL'.replaceAll(' ', '\n'),
  'EL PERRO\nLA CASA\nLOS ARBOLES',
])('Spanish in capitals is proposed as Spanish: %j', (text) => {
  type(text);
  expect(picked('Language of the list')).toBe('Spanish');
});
