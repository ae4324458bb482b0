import { begin, load, play, shutTheBox, simon, word } from '@parlour/core';
import { playPerfectly } from '@parlour/core/shut-the-box/coach';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { finishedRound } from '../../../test/finished-rounds.js';
import { clearStorage, putInOutbox, recordAt, stored } from '../../../test/storage.ts';
import { statistics as boxStatistics } from '../../catalog/shut-the-box.tsx';
import { entries } from '../../catalog/games.ts';
import { counted } from '../../storage/summary.ts';
import { keepResult } from './keep-result.ts';
import { enqueueResult, fileOutbox } from './outbox.ts';
import { addLateFacts, readAllResults, readDailyResults } from './read.ts';

const outboxKeys = () => Object.keys(localStorage).filter((key) => key.includes('outbox'));

beforeEach(clearStorage);

describe('a finished round', () => {
  it('is in the outbox at once, and is then filed', async () => {
    const playthrough = Array.from('kziw').reduce(
      (sofar, letter) => play(word, sofar, { type: 'guess', letter }),
      begin(word, word.deal('', { words: ['kiwi'], mode: 'classic' })),
    );
    const [id, startedOn] = ['a', '2026-06-01'];
    keepResult(word, { id, origin: { kind: 'free' }, startedOn, helped: true, playthrough });
    const { finishedAt } = recordAt(`outbox:${id}`);

    await vi.waitFor(() => expect(outboxKeys()).toEqual([]), { timeout: 20_000 });
    expect(await stored('summaries')).toEqual([
      {
        format: 2,
        id,
        game: 'word',
        mode: 'classic',
        origin: 'free',
        startedOn,
        finishedAt,
        status: 'won',
        helped: true,
        outcome: { kind: 'found', misses: 1 },
        facts: { misses: 1, allowed: 4 },
      },
    ]);
    expect(load(word, (await stored('logs'))[0].save).playthrough).toEqual(playthrough);
  });

  it('is read from the outbox once, even when rounds end faster than they are filed', async () => {
    const deal = word.deal('', { words: ['kiwi'] });
    const playthrough = play(word, begin(word, deal), { type: 'guess', letter: 'k' });
    const round = { origin: { kind: 'free' }, startedOn: '2026-06-01', helped: false, playthrough };
    const reads = vi.spyOn(Storage.prototype, 'getItem');
    for (let n = 0; n < 20; n++) keepResult(word, { ...round, id: `round${n}` });
    await vi.waitFor(() => expect(outboxKeys()).toEqual([]), { timeout: 20_000 });
    expect(await stored('summaries')).toHaveLength(20);
    expect(reads.mock.calls.filter(([key]) => key.includes('outbox'))).toHaveLength(20);
    reads.mockRestore();
    // The later turns find the outbox empty, and must end before the next test begins.
    await enqueueResult();
  });

  it('is not kept if it was practice', () => {
    const round = { id: 'a', playthrough: begin(word, word.deal('a')) };
    keepResult(word, { ...round, origin: { kind: 'practice' } });
    expect(outboxKeys()).toEqual([]);
  });

  it('is filed once by tabs that race, and never replaced', async () => {
    putInOutbox([finishedRound(simon, 'a')]);
    await Promise.all([fileOutbox(), fileOutbox()]);
    putInOutbox([finishedRound(word, 'a')]);
    expect((await readAllResults()).map(({ game }) => game)).toEqual(['simon']);
    expect((await stored('logs'))[0].save.game).toBe('simon');
  });

  it('counts once if it was played in a room, though each tab of the seat keeps it', async () => {
    const round = { ...finishedRound(word, 'a'), origin: { kind: 'room' } };
    await fileOutbox(round);
    await fileOutbox({ ...round, finishedAt: round.finishedAt + 40 });
    expect((await readAllResults()).map(({ id }) => id)).toEqual([round.id]);
  });

  it('waits in the outbox if it is of newer rules or an unknown game', async () => {
    const { save, ...round } = finishedRound(word, 'a');
    putInOutbox([
      { ...round, save: { ...save, rules: 99 } },
      { ...round, id: 'b', save: { ...save, game: 'chess' } },
    ]);
    expect(await readAllResults()).toEqual([]);
    expect(outboxKeys()).toEqual(['parlour:outbox:a', 'parlour:outbox:b']);
  });
});

it('counts only the first try at a daily', async () => {
  const day = '2026-02-01';
  putInOutbox([
    finishedRound(word, 'a second try', { day, on: '2026-02-02' }),
    finishedRound(word, 'first try', { day }),
    finishedRound(simon, 'other game', { day }),
    finishedRound(word, 'other day', { day: '2026-02-03' }),
    finishedRound(word, 'free'),
  ]);
  expect(counted(await readDailyResults(day)).map(({ id }) => id)).toEqual([
    'first try',
    'other game',
  ]);
  expect(counted(await readAllResults())).toHaveLength(4);
});

describe('accuracy against perfect play', () => {
  const addAccuracy = (results) =>
    addLateFacts(entries['shut-the-box'], boxStatistics, results, new AbortController().signal);

  it('is worked out later and stored', async () => {
    const round = finishedRound(shutTheBox, 'perfect', { day: '2026-01-01' });
    const save = { ...round.save, actions: playPerfectly(round.save.deal) };
    putInOutbox([{ ...round, save }, finishedRound(shutTheBox, 'random', { day: '2026-01-02' })]);
    await addAccuracy(await readAllResults());
    const [perfect, random] = await readAllResults();
    expect(boxStatistics.figures([perfect], [perfect]).map(({ value }) => value)).toEqual([
      0,
      '0',
      '100%',
    ]);
    expect(random.facts.bestChoices).toBeLessThan(random.facts.choices);
  });

  it('does not bring back a result erased meanwhile', async () => {
    putInOutbox([finishedRound(shutTheBox, 'a')]);
    const results = await readAllResults();
    await clearStorage();
    await addAccuracy(results);
    expect(await stored('summaries')).toEqual([]);
  });
});
