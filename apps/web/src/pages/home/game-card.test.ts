import { act, createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, it, vi } from 'vitest';
import { putRecord } from '../../../test/storage.ts';
import { entries } from '../../catalog/games.ts';
import { GameCard } from './game-card.tsx';

vi.mock('../../catalog/miniatures.tsx', () => ({ miniatures: {} }));
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);

const entry = entries['shut-the-box'];

it.each([
  [false, 'shut-the-box', 'Resume'],
  [false, 'shut-the-box/match', 'Play'],
  [true, 'shut-the-box', 'Play'],
  [true, 'shut-the-box/match', 'Resume'],
])('with match %s and %s under way, the card says %s', async (match, game, verb) => {
  localStorage.clear();
  putRecord('choices:shut-the-box', { match });
  putRecord(`round:${game}`, { status: 'playing', save: { actions: [{ type: 'roll' }] } });
  const list = document.createElement('ul');
  const root = createRoot(list);
  await act(async () => root.render(createElement(GameCard, { entry })));
  expect(list.querySelector('a').textContent).toBe(verb);
  await act(async () => root.unmount());
});
