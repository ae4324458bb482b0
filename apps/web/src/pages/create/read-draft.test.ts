import { afterEach, expect, test, vi } from 'vitest';
import { readList } from '../../features/lists/reading/read-list.ts';
import { watchProgress } from '../../platform/long-work.ts';
import { readDraft, readDraftAhead } from './read-draft.ts';

afterEach(() => vi.restoreAllMocks());

test('a slow reading reports its progress, and is kept until the draft changes', async () => {
  const draft = { text: 'cat, dog\nhen, fox', game: 'word', chosen: {} };
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (time += 100));
  const onProgress = vi.fn();
  const read = await readDraftAhead(draft).finally(watchProgress(onProgress));
  expect(onProgress).toHaveBeenCalledWith({ stage: 'reading', share: 0.5 });
  expect(read).toEqual(readList(draft.text, 'word'));
  expect(readDraft({ ...draft, name: 'Animals' })).toBe(read);

  for (const change of [{ text: 'owl' }, { game: 'proverb' }, { chosen: { separator: 'none' } }]) {
    readDraft(draft);
    const { text, game, chosen } = { ...draft, ...change };
    expect(readDraft({ text, game, chosen })).toEqual(readList(text, game, chosen));
  }
});
