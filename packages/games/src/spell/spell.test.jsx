import { spell } from '@parlour/core/spell';
import { wordPacks } from '@parlour/core/word/packs';
import { wordPacks as german } from '@parlour/core/word/packs/de';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { renderGame, saveOf } from '../../test/render-game.jsx';
import { createMemoryHost } from '../kit/index.ts';
import { choicesSpec } from './deal.ts';
import { SpellGame, spellDefinition } from './index.ts';
import { recap } from './recap.ts';

const field = () => screen.getByLabelText('Your spelling');
const button = (name) => screen.getByRole('button', { name });
const click = (name) => fireEvent.click(button(name));
const type = (value) => fireEvent.change(field(), { target: { value } });
const enter = (more) => fireEvent.keyDown(field(), { key: 'Enter', ...more });
const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));
const shownWord = () => document.querySelector('.spell-word')?.textContent;
const row = (side) =>
  [...document.querySelectorAll(`[data-side=${side}] span`)]
    .map(({ textContent, dataset }) => (dataset.kind === 'same' ? textContent : `[${textContent}]`))
    .join('');

function answer(text) {
  type(text);
  enter();
}

function moveOn() {
  wait(1000);
  click('Next word');
}

/** `said` collects what a voice for English and French is asked to say. */
async function open(options, { fails = false, storeOptions, ...hostOptions } = {}) {
  const said = [];
  const speech = {
    hasVoice: (language) => ['en', 'fr'].includes(language),
    subscribe: () => () => undefined,
    async say(text, { language, slow }) {
      if (fails) throw new Error('No network');
      said.push(`${text} (${language}${slow ? ', slow' : ''})`);
    },
  };
  const game = await renderGame(
    spellDefinition,
    { seed: 'a', options, ...storeOptions },
    { speech, ...hostOptions },
  );
  await act(() => vi.dynamicImportSettled());
  return { ...game, said, view: () => game.store.getState().round.view };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('a word', () => {
  test('is said before and after its sentence, but alone when slow or beside a definition', async () => {
    const words = [
      { text: 'friend(s)', clue: 'My friends came.' },
      { text: 'cat', clue: 'It purrs.' },
    ];
    const { said, container } = await open({ words });
    await act(async () => click('Hear the word'));
    expect(container).toHaveTextContent('My ___ came.');
    await act(async () => click('Slowly'));
    answer('friends');
    await act(() => vi.advanceTimersByTimeAsync(1000));
    expect(said).toEqual([
      'friend (en)',
      'My friends came. (en)',
      'friend (en)',
      'friend (en, slow)',
      'cat (en)',
    ]);
  });

  test('is spoken on request, never shown, and the next follows a right answer', async () => {
    const { said, container, heard } = await open({ words: ['élève', 'forêt'], language: 'fr' });
    wait(5000);
    expect(said).toEqual([]);
    click('Hear the word');
    expect(field()).toHaveFocus();
    click('Slowly');
    enter();
    expect(container.innerHTML + heard.join()).not.toContain('élève');
    answer('élève');
    expect(container).toHaveTextContent('élève was right.');
    wait(700);
    expect(said).toEqual(['élève (fr)', 'élève (fr, slow)', 'élève (fr)', 'forêt (fr)']);
  });

  test('is spoken only on request while the sound is off', async () => {
    const { said } = await open({ words: ['one', 'two'] });
    fireEvent.click(screen.getByRole('switch', { name: 'Sound' }));
    answer('one');
    wait(5000);
    expect([said, shownWord()]).toEqual([[], undefined]);
    click('Hear the word');
    expect(said).toEqual(['two (en)']);
  });

  test('is covered after a while or at the first letter, and a second look empties the field', async () => {
    const { heard } = await open({ words: ["it's"], prompt: 'look' });
    expect(shownWord()).toBeUndefined();
    click('Show the word');
    expect(heard).toEqual(["it's: i, t, apostrophe, s."]);
    wait(2999);
    expect(shownWord()).toBe("it's");
    wait(1);
    expect(shownWord()).toBeUndefined();
    type('it');
    click('Show the word');
    expect(field()).toHaveValue('');
    type('i');
    expect(shownWord()).toBeUndefined();
  });

  test('is given by its clue alone, or shown if it has none', async () => {
    const words = [{ text: 'cat', clue: 'A cat purrs.' }, 'dog'];
    const { container } = await open({ words, prompt: 'clue' });
    expect(container).toHaveTextContent('Clue A ___ purrs.');
    expect(screen.queryByRole('button', { name: /the word/ })).toBeNull();
    answer('cat');
    expect(shownWord()).toBe('dog');
  });

  test('is shown where its language has no voice, and the page says so', async () => {
    await open({ words: ['żaba'], language: 'pl' });
    wait(800);
    expect(screen.getByRole('note')).toHaveTextContent(
      'This device has no voice for Polish, so each word is shown and then covered.',
    );
    click('Show the word');
    expect(shownWord()).toBe('żaba');
  });

  test('is shown if the voice fails', async () => {
    const { container } = await open({ words: ['cat'] }, { fails: true });
    await act(async () => click('Hear the word'));
    expect(shownWord()).toBe('cat');
    expect(container).toHaveTextContent('The voice did not work');
  });
});

describe('a miss', () => {
  test.each([
    ['accident', 'acident', 'ac[]ident', 'ac[c]ident', 'You left out c.'],
    ['separate', 'seperate', 'sep[e]rate', 'sep[a]rate', 'You wrote e in place of a.'],
    ['until', 'untill', 'until[l]', 'until', 'You added l.'],
    ['café', 'cafe', 'caf[e]', 'caf[é]', 'You wrote e in place of é.'],
  ])('at %s shows and says which letters differ', async (word, typed, above, below, told) => {
    const { heard } = await open({ words: [word] });
    answer(typed);
    expect([row('typed'), row('wanted')]).toEqual([above, below]);
    expect(heard.at(-1)).toBe(
      `Not quite. ${told} The word is ${word}: ${word.split('').join(', ')}. It will come round again.`,
    );
  });

  test('stays through a second Enter, comes round again, and is kept in the results', async () => {
    const { said, status, container } = await open({ words: ['believe', 'friend'] });
    answer('beleive');
    expect(button('Next word')).toHaveFocus();
    click('Next word');
    expect(row('typed')).toBe('bel[e][i]ve');
    moveOn();
    expect(field()).toHaveFocus();
    expect(container).not.toHaveTextContent('believe');
    answer('friend');
    wait(700);
    answer('believe');
    expect(said).toEqual(['friend (en)', 'believe (en)']);
    expect(status()).toBe('won');
    expect(container).toHaveTextContent('1 of 2 words right first time');
    expect(container.querySelector('del')).toHaveTextContent('beleive');
    expect(button('New round')).toHaveFocus();
  });

  test('on the last try is shown with the ending', async () => {
    const { status } = await open({ words: ['cat'], tries: 1 });
    answer('kat');
    expect([status(), row('wanted')]).toEqual(['lost', '[c]at']);
  });

  test('is still on show after a reload', async () => {
    const defaultSave = saveOf(spell, spell.deal('', { words: ['cat', 'dog'] }), [
      { type: 'answer', text: 'kat' },
    ]);
    await open(undefined, { storeOptions: { defaultSave } });
    expect(row('typed')).toBe('[k]at');
  });

  test('is no miss of an accent where the teacher says so', async () => {
    const { status } = await open({ words: ['élève'], language: 'fr', accents: false });
    answer('eleve');
    expect(status()).toBe('won');
  });
});

describe('the field', () => {
  test('has no help from the browser, and sends nothing blank, held or half composed', async () => {
    const { view, heard } = await open({ words: ['cat'] });
    const aids = [
      'autocomplete',
      'autocorrect',
      'autocapitalize',
      'spellcheck',
      'writingsuggestions',
    ];
    expect(aids.map((name) => field().getAttribute(name))).toEqual([
      'off',
      'off',
      'off',
      'false',
      'false',
    ]);
    click('Check');
    expect(heard).toEqual(['Type the word first.']);
    type('ca');
    for (const more of [{ repeat: true }, { isComposing: true }, { keyCode: 229 }]) enter(more);
    expect(view().turn).toBe(0);
  });

  test('sends an answer once, however late the store replies', async () => {
    const { store } = await open({ words: ['cat', 'dog'] });
    const dispatch = vi.spyOn(store, 'dispatch').mockImplementation(() => undefined);
    answer('cat');
    enter();
    expect(dispatch).toHaveBeenCalledOnce();
  });

  test('takes special letters at the caret, and capitals where they count', async () => {
    await open({ words: ['Übel'], language: 'de', capitals: true });
    type('bel');
    field().setSelectionRange(0, 0);
    click('Capital letter');
    click('Ü');
    expect(field()).toHaveValue('Übel');
    expect(screen.getByRole('group', { name: 'Special letters' })).toHaveTextContent('äößü');
  });

  test.each([
    ['cat', 'en', undefined],
    ['café', 'en', 'é'],
    ['кот', 'ru', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
  ])('has the keys that %s needs', async (word, language, keys) => {
    await open({ words: [word], language });
    expect(document.querySelector('.spell-keys')?.textContent).toBe(keys);
  });
});

test.each(['Check', 'Hint', 'I don’t know'])(
  '%s takes the focus from anywhere but the field',
  async (name) => {
    await open({ words: ['cat', 'dog'] });
    const takesFocus = () => fireEvent.mouseDown(button(name));
    expect(takesFocus()).toBe(true);
    field().focus();
    expect(takesFocus()).toBe(false);
  },
);

test('a hint keeps the text and marks the word, and a pass shows it', async () => {
  const { store, heard, host, container } = await open({ words: ['ice-cream', 'dog'], tries: 1 });
  type('i');
  click('Hint');
  expect(heard.at(-1)).toBe('It has 8 letters and starts with i.');
  expect(container).toHaveTextContent('i__-_____');
  expect(field()).toHaveValue('i');
  answer('ice-cream');
  click('I don’t know');
  const { helped, finished } = store.getState().round;
  expect(helped).toBe(true);
  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
    'ice-creamwith a hint',
    'dogpassed',
  ]);
  expect(recap.describeOutcome(recap.outcome(finished), host)).toBe('0 of 2 right first time');
});

describe('a round', () => {
  const listOf = (length) => ({
    id: 'mine',
    name: 'Week 3',
    game: 'word',
    language: 'fr',
    entries: Array.from({ length }, (_, n) => ({ text: `mot ${n}`, clue: `indice ${n}` })),
  });

  function hostWith(list) {
    const packs = { find: async () => list, reportProblem: vi.fn() };
    const host = createMemoryHost({ packs });
    host.preference(choicesSpec).set({ pack: 'list:mine', prompt: 'clue' });
    return host;
  }

  test('from a pack has ten words, and none comes back until the pack is used up', () => {
    const host = createMemoryHost({});
    host.preference(choicesSpec).set({ pack: wordPacks[0].id });
    const rounds = ['a', 'b', 'c'].map((seed) => spellDefinition.deal(seed, host).words);
    expect(new Set(rounds.flat().map(({ text }) => text)).size).toBe(30);
    expect(rounds[0][0].clue).toBe(wordPacks[0].theme);
  });

  test.each([
    [12, 12],
    [31, 10],
  ])('from a list of %i has %i, in its language', async (length, dealt) => {
    const deal = await spellDefinition.deal('a', hostWith(listOf(length)));
    expect(deal).toMatchObject({ language: 'fr', prompt: 'clue', words: { length: dealt } });
  });

  test('from the packs is in the host’s language, or the one asked for', async () => {
    const host = createMemoryHost({ messages: { language: 'de' } });
    const themesOf = async (options) =>
      (await spellDefinition.deal('a', host, options)).words.map(({ clue }) => clue);
    expect(german.map(({ theme }) => theme)).toEqual(expect.arrayContaining(await themesOf()));
    expect(wordPacks.map(({ theme }) => theme)).toEqual(
      expect.arrayContaining(await themesOf({ language: 'en-US' })),
    );
    expect(() => spellDefinition.deal('a', host, { language: 'pl' })).toThrow(
      'no word packs for the language "pl"',
    );
  });

  test('is dealt from one of the player’s word lists, chosen in Options, and by its clues', async () => {
    const list = listOf(2);
    const packs = { find: async () => list, watch: (tell) => tell([list]), createUrl: () => '' };
    const { view } = await open(undefined, { packs });
    expect(screen.queryByRole('radio', { name: 'Clue only' })).toBeNull();
    click('Options');
    await act(() => vi.dynamicImportSettled());
    await act(async () => click(/^Week 3/));
    await act(async () => fireEvent.click(screen.getByRole('radio', { name: 'Clue only' })));
    expect(view()).toMatchObject({ language: 'fr', prompt: 'clue', total: 2, word: null });
  });

  test('from a list that has gone comes from the packs, and says so', async () => {
    const host = hostWith('missing');
    expect(await spellDefinition.deal('a', host)).toMatchObject({ language: 'en', prompt: 'look' });
    expect(host.packs.reportProblem).toHaveBeenCalledWith('missing');
    expect(host.preference(choicesSpec).get().pack).toBe('all');
  });

  test('is not discarded by a change of mode without asking', async () => {
    const { view } = await open();
    answer(view().word);
    fireEvent.click(screen.getByRole('radio', { name: 'Look and cover' }));
    expect(view().turn).toBe(1);
    click('New game');
    expect(view()).toMatchObject({ turn: 0, prompt: 'look' });
  });
});

test('two games on one page play apart, with no speech synthesis at all', () => {
  const onEnd = vi.fn();
  render(
    ['cat', 'dog'].map((word) => (
      <SpellGame key={word} options={{ words: [word] }} onEnd={onEnd} />
    )),
  );
  const [, second] = screen.getAllByLabelText('Your spelling');
  fireEvent.change(second, { target: { value: 'dog' } });
  fireEvent.keyDown(second, { key: 'Enter' });
  expect(onEnd.mock.calls).toMatchObject([[{ status: 'won', view: { score: 1 } }]]);
  click('Hear the word');
  expect(shownWord()).toBe('cat');
});
