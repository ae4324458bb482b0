import { word } from '@parlour/core/word';
import { render, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { fakeTimers, openWord, press, settle, type, viewOf, wait } from '../../test/puzzles.js';
import { createMemoryHost } from '../kit/index.ts';
import { WordGame } from './index.ts';
import { recap } from './recap.ts';

fakeTimers();

const rack = () => document.querySelector('.word .pl-rack');

async function review() {
  wait(1000);
  press('Review');
  await settle();
  return document.querySelector('dialog');
}

it('plays Classic to a win, and tells of each guess', async () => {
  const game = await openWord({ words: ['kiwi'], mode: 'classic' });
  type('iZi1');
  expect(game.getByText('Choose a letter from A to Z.')).toBeVisible();
  press('K');
  type('w');
  expect(game.heard).toEqual([
    'I is in the word. 4 letters: blank, I, blank, I.',
    'Z is not in the word. 3 guesses left.',
    'You have already tried I.',
    'Choose a letter from A to Z.',
    'K is in the word. 4 letters: K, I, blank, I.',
    'Congratulations! The word is kiwi. Not in the word: Z.',
  ]);
  expect(game.container).toHaveTextContent('The word is kiwi');
});

it('lets a first letter that makes another word of the list win too', async () => {
  const game = await openWord({ words: ['pear', 'bear'] });
  type('b');
  expect(game.status()).toBe('won');
  expect(game.container).toHaveTextContent('You made bearWe were thinking of pear.');
  expect(await review()).toHaveTextContent(/You chose B\. Any of these wins: bear, pear\.$/);
});

it('matches either case and any accent in a round with no language', async () => {
  const game = await openWord({ words: ['Été-2 søß'], mode: 'classic' });
  expect(rack()).toHaveTextContent(/^-2øß$/);
  type('Ez');
  expect(rack()).toHaveTextContent(/^Éé-2øß$/);
  type('Z');
  expect(game.container).toHaveTextContent('You have already tried Z.');
  type('7');
  expect(game.container).toHaveTextContent('3 guesses left');
  type('ts');
  expect(game.status()).toBe('won');
});

it.each([
  [{ mode: 'relaxed' }, 8, 'Relaxed'],
  [{ mode: 'classic', misses: 6 }, 6, 'Classic, more misses allowed'],
  [{ mode: 'classic', misses: 2 }, 2, 'Classic, fewer misses allowed'],
])('loses %o on miss %i, and files it under %s', async (options, allowed, modeName) => {
  const game = await openWord({ words: ['ox'], ...options });
  expect(game.container).toHaveTextContent(`${allowed} guesses left`);
  type('abcdefg'.slice(0, allowed - 1));
  expect(game.container).toHaveTextContent('1 guess left');
  type('z');
  expect(game.container).toHaveTextContent('The word was ox');
  const modeId = recap.modeId(word.deal('', options));
  expect(recap.modeName(modeId, createMemoryHost({}))).toBe(modeName);
});

it('keeps an ending from a late tap, then deals again', async () => {
  const game = await openWord({ words: ['kiwi'] });
  type('z');
  wait(250);
  for (const name of ['Next word', 'Try Classic', 'Relaxed']) press(name);
  expect(game.status()).toBe('lost');
  wait(1000);
  press('Next word');
  expect(game.status()).toBe('playing');
  expect(game.getByText('Which letter is missing?')).toHaveFocus();
});

it('asks before a change of mode or pack drops a round with progress', async () => {
  const game = await openWord({ words: ['kiwi'], mode: 'classic' });
  type('i');
  press('Relaxed');
  press('Keep playing');
  press('Options');
  await settle();
  press('Space');
  press('Keep playing');
  expect(viewOf(game).tried).toEqual(['i']);
  press('Relaxed');
  press('New game');
  expect(viewOf(game)).toMatchObject({ mode: 'relaxed', tried: [] });
});

it('rings a hinted letter until the next guess, and marks the round as helped', async () => {
  const game = await openWord({ words: ['kiwi'], mode: 'classic' });
  press('Hint');
  await settle();
  expect(game.getByText('Hint: try I.')).toBeVisible();
  press('I, suggested');
  expect(game.store.getState().round).toMatchObject({ helped: true, draft: [] });
});

describe('the review', () => {
  it('shows the word after each guess, and a likelier letter than the worst miss', async () => {
    await openWord({ words: ['apple'], mode: 'classic' });
    type('zaple');
    const dialog = await review();
    const rows = [...dialog.querySelectorAll('tbody tr')].map((row) => row.textContent);
    expect(rows).toEqual(['Z_____', 'AA____', 'PAPP__', 'LAPPL_', 'EAPPLE']);
    expect(dialog).toHaveTextContent(/Z is in only \d% of our words\. E is in \d\d%, and was in/);
    expect(dialog).toHaveTextContent('The commonest letters are E, ');
  });

  it.each([
    ['a round with no miss', { words: ['apple'] }, 'aple'],
    ['a language with no packs', { words: ['kot'], language: 'pl' }, 'qkot'],
    ['another script', { words: ['кот'], language: 'en' }, 'щкот'],
  ])('gives no advice for %s', async (_, options, keys) => {
    await openWord({ ...options, mode: 'classic' });
    type(keys);
    expect(await review()).not.toHaveTextContent(/our words|commonest/);
    expect(screen.getByText('The word after it')).toBeVisible();
  });
});

it('gives keys only to the copy that has the focus', () => {
  const options = { words: ['kiwi'] };
  const [first, second] = [1, 2].map(() => render(<WordGame options={options} />).container);
  type('z');
  type('k', within(second).getByText('A'));
  expect(first.querySelector('[data-game]').dataset.status).toBe('playing');
  expect(second.querySelector('[data-game]').dataset.status).toBe('won');
});
