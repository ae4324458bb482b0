import { fireEvent, render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openWord, press, settle } from '../../test/puzzles.js';
import { proverbDefinition } from '../proverb/index.ts';
import { spellDefinition } from '../spell/index.ts';
import { wordDefinition } from '../word/index.ts';
import { createMemoryHost, createMemoryStore, Game } from './index.ts';

test.each([
  ['word', wordDefinition],
  ['proverb', proverbDefinition],
  ['spell', spellDefinition],
])('a hint in %s waits until its cost is accepted', async (_, definition) => {
  const store = createMemoryStore(definition, createMemoryHost({}), { seed: 'a' });
  store.next();
  const hintCost = () => ({ text: 'It halves your points.', keepLabel: 'Keep them' });
  render(<Game definition={definition} store={{ ...store, hintCost }} />);

  press('Hint');
  expect(screen.getByRole('dialog')).toHaveTextContent('Take a hint?It halves your points.');
  press('Keep them');
  await settle();
  expect(store.getState().round.helped).toBe(false);

  press('Hint');
  fireEvent.click(within(screen.getByRole('dialog')).getByText('Hint'));
  await settle();
  expect(store.getState().round.helped).toBe(true);
});

test('a round that has had only a hint is not discarded without asking', async () => {
  const game = await openWord({ words: ['kiwi'] });
  press('Hint');
  await settle();
  press('Classic');
  expect(screen.getByRole('dialog')).toHaveTextContent('Leave this game?');
  expect(game.store.heldRound().playthrough.deal.word).toBe('kiwi');
});
