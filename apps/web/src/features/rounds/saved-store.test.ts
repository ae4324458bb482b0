import { save } from '@parlour/core';
import { word } from '@parlour/core/word';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

// Filing has tests of its own, and would outlive these.
vi.mock('../results/outbox.ts', () => ({ enqueueResult: () => undefined }));

const KEY = 'parlour:round:word';
const guess = (letter) => ({ type: 'guess', letter });

/** A fresh set of modules, as a newly opened tab has. */
async function openTab({ keepsResults = true, openSource, language = 'en', ...changes } = {}) {
  vi.resetModules();
  const { createSavedStore } = await import('./saved-store.ts');
  const { portalHost } = await import('../../shell/host.ts');
  const { useNotices } = await import('../../shell/notices.tsx');
  const definition = {
    game: word,
    deal: (seed) => word.deal(seed, { words: ['kiwi'], mode: 'classic' }),
    readDraft: (raw) => (typeof raw === 'string' ? raw : ''),
    actionOnRestore: () => null,
    isHelped: () => false,
    hasProgress: (view) => view.tried.length > 0,
    hint: async () => ['k'],
    ...changes,
  };
  const store = createSavedStore(definition, { ...portalHost, language }, keepsResults);
  const events = [];
  store.onEvent((event) => events.push(event));
  if (!store.open(await openSource?.())) store.next();
  return {
    store,
    events,
    round: () => store.getState().round,
    notices: () => useNotices.getState().map(({ text }) => text),
  };
}

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

describe('a saved store', () => {
  it('returns to the same round, draft and help, in silence', async () => {
    const first = await openTab();
    first.store.dispatch(guess('i'));
    first.store.setDraft('half a thought');
    first.store.hint();
    await vi.waitFor(() => expect(first.round().helped).toBe(true));
    const second = await openTab();
    expect(second.store.heldRound()).toEqual(first.store.heldRound());
    expect(second.round()).toMatchObject({ draft: 'half a thought', helped: true, live: false });
    expect(first.events.map(({ type }) => type)).toEqual(['moved', 'hinted']);
    expect(second.events).toEqual([]);
  });

  it.each([
    [true, 1],
    [false, 0],
  ])('with keepsResults %s, puts %i result in the outbox', async (keepsResults, count) => {
    const { store } = await openTab({ keepsResults });
    ['k', 'i', 'w'].forEach((letter) => store.dispatch(guess(letter)));
    expect(Object.keys(localStorage).filter((key) => key.includes('outbox:'))).toHaveLength(count);
  });

  it.each([
    ['replaces an untouched round', 'fr', [], false],
    ['keeps a round that was begun', 'fr', ['k'], true],
    ['keeps a round that it dealt itself', 'de', [], true],
  ])('on a page in another language, %s', async (_, language, letters, isKept) => {
    const deal = (seed) => word.deal(seed, { words: ['kiwi'], mode: 'classic', language: 'de' });
    const first = await openTab({ deal, language: 'de' });
    for (const letter of letters) first.store.dispatch(guess(letter));
    expect((await openTab({ deal, language })).round().id === first.round().id).toBe(isKept);
  });

  it('deals once however often it is opened', async () => {
    const { store, round } = await openTab();
    const { id } = round();
    expect(store.open()).toBe(true);
    expect(round().id).toBe(id);
  });

  it('tells of a refusal, and of no move', async () => {
    const { store, events } = await openTab();
    store.dispatch(guess('?'));
    expect(events).toEqual([{ type: 'refused', action: guess('?'), reason: 'not-a-letter' }]);
  });

  it('aborts the old round’s signal on a new deal', async () => {
    const { store, round } = await openTab();
    const { signal } = round();
    store.next();
    expect([signal.aborted, round().signal.aborted]).toEqual([true, false]);
  });

  it('starts only the latest of two slow deals', async () => {
    const waiting = [];
    const { store } = await openTab({ deal: () => new Promise((r) => waiting.push(r)) });
    store.next();
    waiting[1](word.deal('', { words: ['late'] }));
    waiting[0](word.deal('', { words: ['early'] }));
    await vi.waitFor(() => expect(store.heldRound().playthrough.deal.word).toBe('late'));
  });

  it('follows a tab that has moved on, rather than rolling it back', async () => {
    const stale = await openTab();
    const fresh = await openTab();
    fresh.store.dispatch(guess('k'));
    stale.store.dispatch(guess('z'));
    expect(stale.events).toEqual([]);
    expect(stale.round().view.tried).toEqual(['k']);
    expect((await openTab()).round().view.tried).toEqual(['k']);
  });

  it('never writes back a round that another tab has erased, and saves the next', async () => {
    const { store, round, notices } = await openTab();
    store.dispatch(guess('k'));
    localStorage.clear();
    dispatchEvent(new StorageEvent('storage'));
    ['i', 'w'].forEach((letter) => store.dispatch(guess(letter)));
    expect(round().view.status).toBe('won');
    expect(Object.keys(localStorage)).toEqual([]);
    expect(notices()).toEqual([expect.stringContaining('erased in another tab')]);
    store.next();
    expect(Object.keys(localStorage)).toEqual([KEY]);
  });

  it('plays on with one notice when storage is full', async () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    const { store, round, notices } = await openTab();
    ['k', 'i', 'w'].forEach((letter) => store.dispatch(guess(letter)));
    expect(round().view.status).toBe('won');
    expect(notices()).toEqual([expect.stringContaining('not being saved')]);
  });

  it.each(['{"format":1,"da', 'null', '{"format":1,"data":{"save":7}}'])(
    'sets the damaged record %s aside and deals afresh',
    async (damaged) => {
      localStorage.setItem(KEY, damaged);
      const { round, notices } = await openTab();
      const aside = Object.keys(localStorage).find((key) => key.includes('set-aside'));
      expect(localStorage.getItem(aside)).toBe(damaged);
      expect(round().view.status).toBe('playing');
      expect(notices()).toEqual([expect.stringContaining('set aside')]);
    },
  );

  it.each([
    '{"format":2,"data":{}}',
    '{"format":1,"data":{"save":{"format":1,"game":"word","rules":99,"actions":[]}}}',
  ])('leaves the newer record %s alone and plays unsaved', async (newer) => {
    localStorage.setItem(KEY, newer);
    const { store, round, notices } = await openTab();
    store.dispatch(guess('k'));
    expect(round().view.tried).toEqual(['k']);
    expect(localStorage.getItem(KEY)).toBe(newer);
    expect(notices()).toEqual([expect.stringContaining('newer version')]);
  });
});

describe('a practice address', () => {
  async function practise(answer, letters) {
    const deal = word.deal('', { words: [answer], mode: 'classic' });
    const from = JSON.stringify(save(word, { deal, actions: letters.map(guess) }));
    history.replaceState(null, '', `?practice#${new URLSearchParams({ from }).toString()}`);
    const openSource = async () => (await import('../practice/source.tsx')).openPractice(word);
    return openTab({ openSource });
  }
  afterEach(() => history.replaceState(null, '', '/'));

  it.each([
    ['resumes its own round', 'kiwi', ['k'], ['k', 'i']],
    ['leaves a round of another deal', 'kite', ['k'], ['k']],
    ['leaves a round that began with other moves', 'kiwi', ['w'], ['w']],
    ['leaves a round that began further on', 'kiwi', [], []],
  ])('%s', async (_, answer, letters, tried) => {
    (await practise('kiwi', ['k'])).store.dispatch(guess('i'));
    expect((await practise(answer, letters)).round().view.tried).toEqual(tried);
  });
});
