import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { CountGame, count, countDefinition } from '../../test/count-game.jsx';
import { fakeAudio } from '../../test/fake-audio.js';
import { saveOf } from '../../test/render-game.jsx';
import { createMemoryHost, createMemoryStore } from './index.ts';
import { pickUnplayed } from './packs.ts';

const add = { type: 'add' };
const show = (game) => render(game, { wrapper: StrictMode });
const shown = () => screen.getByLabelText('Count').textContent;
const clickAdd = () => fireEvent.click(screen.getByText('Add'));

afterEach(() => vi.unstubAllGlobals());

test('it deals by its seed and options, and again only when their values change', () => {
  const { rerender } = show(<CountGame seed="a" options={{ target: 3 }} />);
  clickAdd();
  rerender(<CountGame seed="a" options={{ target: 3 }} />);
  expect(shown()).toBe('a: 1 of 3');
  rerender(<CountGame seed="b" options={{ target: 3 }} />);
  expect(shown()).toBe('b: 0 of 3');
  rerender(<CountGame seed="b" options={{ target: 4 }} />);
  expect(shown()).toBe('b: 0 of 4');
});

test('a deal that has to wait is made once, from the seed itself', async () => {
  const deal = vi.fn(async (seed) => count.deal(seed));
  await act(async () => show(<CountGame definition={{ ...countDefinition, deal }} seed="a" />));
  expect(shown()).toBe('a: 0 of 2');
  expect(deal).toHaveBeenCalledOnce();
});

test('a save is read once, so onMove can feed it back', () => {
  const saved = (actions) => saveOf(count, count.deal('old', { target: 5 }), actions);
  const { rerender } = show(<CountGame defaultSave={saved([add])} />);
  clickAdd();
  rerender(<CountGame defaultSave={saved([])} />);
  expect(shown()).toBe('old: 2 of 5');
});

test('a save does not come back with the seed that it came with', () => {
  const defaultSave = saveOf(count, count.deal('old'), [add]);
  const { rerender } = show(<CountGame seed="a" defaultSave={defaultSave} />);
  for (const seed of ['b', 'a']) rerender(<CountGame seed={seed} defaultSave={defaultSave} />);
  expect(shown()).toBe('a: 0 of 2');
});

test('a seed draws the same entry of a pack, whatever was dealt before it', () => {
  const pack = Array.from('abcdefghij');
  const deal = (seed, host) => count.deal(pickUnplayed(host, count.id, seed, pack));
  const definition = { ...countDefinition, deal };
  const { rerender } = show(<CountGame definition={definition} seed="a" />);
  const first = shown();
  for (const seed of ['b', 'a']) rerender(<CountGame definition={definition} seed={seed} />);
  expect(shown()).toBe(first);
});

test('the latest onMove and onEnd are called, once each', () => {
  const [stale, onMove, onEnd] = [vi.fn(), vi.fn(), vi.fn()];
  const props = { seed: 'a', options: { target: 1 } };
  const { rerender } = show(<CountGame {...props} onMove={stale} onEnd={stale} />);
  rerender(<CountGame {...props} onMove={onMove} onEnd={onEnd} />);
  clickAdd();
  const save = saveOf(count, { seed: 'a', target: 1 }, [add]);
  expect(onMove).toHaveBeenCalledExactlyOnceWith(save);
  expect(onEnd.mock.calls).toMatchObject([[{ status: 'won', view: { count: 1 }, save }]]);
  expect(stale).not.toHaveBeenCalled();
});

test('it plays on the app’s own store', () => {
  const store = createMemoryStore(countDefinition, createMemoryHost({}), { seed: 'mine' });
  store.next();
  show(<CountGame store={store} seed="unused" />);
  clickAdd();
  expect(shown()).toBe('mine: 1 of 2');
  expect(screen.getByText('Counted 1.').parentElement).toHaveAttribute('aria-live', 'polite');
});

test.each([
  [{ options: { target: 0 } }, 'The option "target" must be above 0.'],
  [{ defaultSave: '{"cut' }, 'The save cannot be opened.'],
  [
    { defaultSave: { ...saveOf(count, count.deal('a')), game: 'word' } },
    'The save cannot be opened.',
  ],
])('%j is named as the fault, until the props are put right', (props, message) => {
  const { rerender } = show(<CountGame {...props} />);
  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(shown()).toBe('');
  rerender(<CountGame seed="a" />);
  expect(screen.queryByRole('alert')).toBeNull();
  expect(shown()).toBe('a: 0 of 2');
});

test('messages, theme, sound and DOM props take effect', () => {
  const messages = { language: 'es', catalogues: { kit: { sound: 'Sonido' } } };
  const onClickCapture = vi.fn();
  const { container } = show(
    <CountGame
      messages={messages}
      theme="light"
      sound={false}
      id="mine"
      className="wide"
      onClickCapture={onClickCapture}
    />,
  );
  expect(screen.getByRole('switch', { name: 'Sonido' })).not.toBeChecked();
  expect(container.querySelector('#mine.wide[lang=es][data-parlour-theme=light] h2')).toBeVisible();
  clickAdd();
  expect(onClickCapture).toHaveBeenCalledOnce();
});

test('the audio device is taken at the first tap in the game, and given back with it', () => {
  const contexts = fakeAudio();
  const { unmount } = show(<CountGame />);
  fireEvent.click(document.body);
  expect(contexts).toEqual([]);
  clickAdd();
  unmount();
  expect(contexts.map(({ state }) => state)).toEqual(['closed']);
});

test('a game that owns the page is woken by a key pressed anywhere', () => {
  const contexts = fakeAudio();
  show(<CountGame ownsPage />);
  fireEvent.keyDown(document.body, { key: 'a' });
  expect(contexts).toHaveLength(1);
});

test('on a server it draws the frame, and deals nothing', () => {
  const html = renderToString(<CountGame seed="secret" />);
  expect(html).toContain('data-game="count"');
  expect(html).not.toContain('secret');
});

test('a save that cannot be opened gives way to a new game when the player asks', () => {
  show(<CountGame seed="a" defaultSave='{"cut' />);
  fireEvent.click(screen.getByRole('button', { name: 'New game' }));
  expect(screen.queryByRole('alert')).toBeNull();
  expect(shown()).toBe('a: 0 of 2');
});
