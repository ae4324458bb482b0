import { save } from '@parlour/core';
import { word } from '@parlour/core/word';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';

// Filing has tests of its own, and would outlive these.
vi.mock('../features/results/outbox.ts', () => ({ enqueueResult: () => undefined }));

const KEY = 'parlour:round:word';
const guess = (letter) => ({ type: 'guess', letter });

/** A fresh set of modules, as a newly opened tab has. */
async function openTab(setup = {}) {
  vi.resetModules();
  const { createGameStore } = await import('./game-store.ts');
  const { useNotices } = await import('../shell/notify.ts');
  const onMove = vi.fn();
  const store = createGameStore({
    game: word,
    deal: (seed) => word.deal(seed, { words: ['kiwi'], mode: 'classic' }),
    draft: (raw) => (typeof raw === 'string' ? raw : ''),
    onMove,
    ...setup,
  });
  store.open();
  return {
    store,
    onMove,
    table: () => store.getState().table,
    notices: () => useNotices.getState().map(({ text }) => text),
  };
}

beforeEach(() => localStorage.clear());
afterEach(() => vi.restoreAllMocks());

describe('a game store', () => {
  it('returns to the same round, draft and help, in silence', async () => {
    const first = await openTab();
    first.store.act(guess('i'));
    first.store.setDraft('half a thought');
    first.store.markHelped();
    const second = await openTab();
    expect(second.table().round).toEqual({ ...first.table().round, helped: true });
    expect(second.table()).toMatchObject({ draft: 'half a thought', live: false });
    expect(first.onMove).toHaveBeenCalledOnce();
    expect(second.onMove).not.toHaveBeenCalled();
  });

  it.each([
    [undefined, 1],
    [false, 0],
  ])('with keepsResults %s, puts %i result in the outbox', async (keepsResults, count) => {
    const { store } = await openTab({ keepsResults });
    ['k', 'i', 'w'].forEach((letter) => store.act(guess(letter)));
    expect(Object.keys(localStorage).filter((key) => key.includes('outbox:'))).toHaveLength(count);
  });

  it('deals once however often it is opened', async () => {
    const { store, table } = await openTab();
    const before = table();
    store.open();
    expect(table()).toBe(before);
  });

  it('gives the reason for a refusal, and makes no sound', async () => {
    const { store, onMove } = await openTab();
    expect(store.act(guess('?'))).toBe('not-a-letter');
    expect(onMove).not.toHaveBeenCalled();
  });

  it('aborts the old round’s signal on a new deal', async () => {
    const { store, table } = await openTab();
    const { signal } = table();
    store.next();
    expect([signal.aborted, table().signal.aborted]).toEqual([true, false]);
  });

  it('seats only the latest of two slow deals', async () => {
    const waiting = [];
    const { store, table } = await openTab({ deal: () => new Promise((r) => waiting.push(r)) });
    store.next();
    waiting[1](word.deal('', { words: ['late'] }));
    waiting[0](word.deal('', { words: ['early'] }));
    await vi.waitFor(() => expect(table().round.playthrough.deal.word).toBe('late'));
  });

  it('follows a tab that has moved on, rather than rolling it back', async () => {
    const stale = await openTab();
    const fresh = await openTab();
    fresh.store.act(guess('k'));
    expect(stale.store.act(guess('z'))).toBe('unavailable');
    expect(stale.table().view.tried).toEqual(['k']);
    expect((await openTab()).table().view.tried).toEqual(['k']);
  });

  it('plays on with one notice when storage is full', async () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    const { store, table, notices } = await openTab();
    ['k', 'i', 'w'].forEach((letter) => store.act(guess(letter)));
    expect(table().view.status).toBe('won');
    expect(notices()).toEqual([expect.stringContaining('not being saved')]);
  });

  it.each(['{"format":1,"da', 'null', '{"format":1,"data":{"save":7}}'])(
    'sets the damaged record %s aside and deals afresh',
    async (damaged) => {
      localStorage.setItem(KEY, damaged);
      const { table, notices } = await openTab();
      const aside = Object.keys(localStorage).find((key) => key.includes('set-aside'));
      expect(localStorage.getItem(aside)).toBe(damaged);
      expect(table().view.status).toBe('playing');
      expect(notices()).toEqual([expect.stringContaining('set aside')]);
    },
  );

  it.each([
    '{"format":2,"data":{}}',
    '{"format":1,"data":{"save":{"format":1,"game":"word","rules":99,"actions":[]}}}',
  ])('leaves the newer record %s alone and plays unsaved', async (newer) => {
    localStorage.setItem(KEY, newer);
    const { store, table, notices } = await openTab();
    store.act(guess('k'));
    expect(table().view.tried).toEqual(['k']);
    expect(localStorage.getItem(KEY)).toBe(newer);
    expect(notices()).toEqual([expect.stringContaining('newer version')]);
  });
});

describe('a practice address', () => {
  async function practise(answer, letters) {
    const deal = word.deal('', { words: [answer], mode: 'classic' });
    const from = JSON.stringify(save(word, { deal, actions: letters.map(guess) }));
    history.replaceState(null, '', `?practice#${new URLSearchParams({ from }).toString()}`);
    const tab = await openTab();
    await vi.waitFor(() => expect(tab.table()).not.toBeNull(), 20_000);
    return tab;
  }
  afterEach(() => history.replaceState(null, '', '/'));

  it.each([
    ['resumes its own round', 'kiwi', ['k'], ['k', 'i']],
    ['leaves a round of another deal', 'kite', ['k'], ['k']],
    ['leaves a round that began with other moves', 'kiwi', ['w'], ['w']],
    ['leaves a round that began further on', 'kiwi', [], []],
  ])('%s', async (_, answer, letters, tried) => {
    (await practise('kiwi', ['k'])).store.act(guess('i'));
    expect((await practise(answer, letters)).table().view.tried).toEqual(tried);
  });
});
