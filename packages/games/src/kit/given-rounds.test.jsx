import { dailySet } from '@parlour/core/daily';
import { word } from '@parlour/core/word';
import { render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { press, settle } from '../../test/puzzles.js';
import { compileMessage } from '../compile/index.ts';
import { SpellGame } from '../spell/index.ts';
import { WordGame } from '../word/index.ts';

const OX = word.deal('', { words: ['ox'], mode: 'classic' });

async function show(game) {
  const shown = render(game);
  await settle();
  return shown;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a deal is played once, and with hints off it ends unhelped', async () => {
  const onEnd = vi.fn();
  await show(<WordGame deal={OX} hints={false} onEnd={onEnd} />);
  expect(screen.queryByText('Hint')).toBeNull();
  for (const key of 'OX') press(key);
  await settle();
  expect(onEnd.mock.calls).toMatchObject([[{ status: 'won', helped: false, save: { deal: OX } }]]);
  expect(screen.queryByText('Next word')).toBeNull();
});

test('a hint is in the save at once, so a reload does not hide it from the ending', async () => {
  const [onMove, onEnd] = [vi.fn(), vi.fn()];
  const { unmount } = await show(<WordGame deal={OX} onMove={onMove} />);
  press('Hint');
  await settle();
  unmount();
  expect(onMove).toHaveBeenCalledOnce();
  await show(
    <WordGame deal={OX} defaultSave={JSON.stringify(onMove.mock.lastCall[0])} onEnd={onEnd} />,
  );
  for (const key of 'OX') press(key);
  expect(onEnd.mock.lastCall[0].helped).toBe(true);
});

test('today’s daily is in the game’s language, and goes on from a save only on its own day', async () => {
  const onMove = vi.fn();
  const playOn = async (day, key) => {
    vi.setSystemTime(new Date(2026, 5, day, 23, 30));
    const props = { messages: { language: 'fr-CA' }, defaultSave: onMove.mock.lastCall?.[0] };
    const { unmount } = await show(<WordGame daily="today" onMove={onMove} {...props} />);
    press(key);
    unmount();
    return onMove.mock.lastCall[0];
  };
  expect((await playOn(1, 'W')).deal).toEqual(dailySet('2026-06-01', 'fr').word);
  expect((await playOn(1, 'K')).actions).toHaveLength(2);
  expect(await playOn(2, 'W')).toMatchObject({
    deal: dailySet('2026-06-02', 'fr').word,
    actions: [{ letter: 'w' }],
  });
});

test.each([
  [WordGame, { daily: '2026-02-30' }, '"daily" must be "today", or a date'],
  [WordGame, { daily: '2999-01-01' }, 'is still to come'],
  [SpellGame, { daily: '2026-06-01' }, 'The "daily" cannot be played.'],
  [WordGame, { deal: { word: 7 } }, 'The "deal" is not one'],
  [WordGame, { daily: 'today', options: {} }, 'Give only one of'],
])('props that cannot be played are named (%#)', async (Game, props, message) => {
  await show(<Game {...props} />);
  expect(screen.getByRole('alert')).toHaveTextContent(message);
});

test('faults in an app’s messages are named, and its sound ones are used', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const catalogues = {
    wrod: {},
    word: {
      titel: 'Guess',
      misses: 'No {letters}',
      guessesLeftLabel: compileMessage('{left} to go'),
    },
  };
  await show(<WordGame deal={OX} messages={{ language: 'en', catalogues }} />);
  expect(error.mock.calls.flat()).toEqual([
    expect.stringContaining('"titel" of the catalogue "word" is unknown'),
    expect.stringContaining('"misses" of the catalogue "word" has arguments'),
    expect.stringContaining('there is no catalogue "wrod"'),
  ]);
  expect(document.body).toHaveTextContent('4 to go');
});
