import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { Podium } from './results.tsx';
import { RoomContext } from './visit.ts';

afterEach(cleanup);

const rowsOf = (name) =>
  [...(screen.queryByRole('list', { name })?.children ?? [])].map((row) => row.textContent);

test.each([
  [[90, 0], ['Ann190 points'], ['–Bob0']],
  [[0, 0], [], ['–Ann0', '–Bob0']],
  [[9, 8, 7, 6], ['Ann19 points', 'Bob28 points', 'Cy37 points'], ['4Di6']],
])('with the points %j, everyone is on the last screen', (scores, steps, others) => {
  const names = ['Ann', 'Bob', 'Cy', 'Di'];
  const players = scores.map((points, id) => ({ id, name: names[id], points, place: id + 1 }));
  const connection = createStore(() => ({ view: { players, isHost: false, you: null } }));
  render(
    <RoomContext.Provider value={{ visit: { connection } }}>
      <Podium rest={7} />
    </RoomContext.Provider>,
  );
  expect([rowsOf('Podium'), rowsOf('Standings')]).toEqual([steps, others]);
});
