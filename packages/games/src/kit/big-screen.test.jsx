import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { CountGame, countDefinition } from '../../test/count-game.jsx';
import { GameScreen, useBigScreen, useHost } from './index.ts';

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const game = () => document.querySelector('[data-game]');
const isBig = () => game().hasAttribute('data-big-screen');
const escape = () => fireEvent.keyDown(document.activeElement, { key: 'Escape' });

async function enter() {
  click('Big screen');
  await act(() => vi.dynamicImportSettled());
}

function giveFullscreen(request) {
  const change = (element) => {
    document.fullscreenElement = element;
    fireEvent(document, new Event('fullscreenchange'));
  };
  document.fullscreenEnabled = true;
  document.exitFullscreen = vi.fn(async () => undefined);
  Element.prototype.requestFullscreen = vi.fn(request);
  return change;
}

afterEach(() => {
  for (const name of ['fullscreenEnabled', 'fullscreenElement', 'exitFullscreen'])
    delete document[name];
  delete Element.prototype.requestFullscreen;
});

test.each([
  ['its button', () => click('Exit big screen')],
  ['Escape', escape],
])('with no Fullscreen API it covers the page, which %s gives back', async (_, leave) => {
  render(
    <>
      <nav>Menu</nav>
      <aside inert>Shut</aside>
      <CountGame ownsPage />
    </>,
  );
  await enter();
  expect(isBig()).toBe(true);
  expect(game()).toHaveFocus();
  expect(screen.getByText('Menu')).toHaveAttribute('inert');
  fireEvent.keyDown(game(), { key: 'Enter' });
  expect(screen.getByText('Counted 1.').closest('[inert]')).toBeNull();
  leave();
  expect(isBig()).toBe(false);
  expect([...document.querySelectorAll('[inert]')]).toEqual([screen.getByText('Shut')]);
  expect(document.documentElement.style.cssText).toBe('');
});

test('Escape in a dialog is the dialog’s', async () => {
  render(<CountGame ownsPage />);
  await enter();
  click('Add');
  click('Start again');
  escape();
  expect(isBig()).toBe(true);
});

test('it takes the full screen with its live region, and ends when the browser ends that', async () => {
  const change = giveFullscreen(async () => undefined);
  render(<CountGame ownsPage />);
  await enter();
  const [whole] = Element.prototype.requestFullscreen.mock.contexts;
  expect(whole.querySelector('[aria-live]')).not.toBeNull();
  change(whole);
  expect(isBig()).toBe(true);
  change(null);
  expect(isBig()).toBe(false);

  await enter();
  change(whole);
  click('Exit big screen');
  expect(document.exitFullscreen.mock.calls).toHaveLength(1);
});

test('refused the full screen, it fills the window, and unmounting gives the page back', async () => {
  giveFullscreen(() => Promise.reject(new TypeError('Not allowed')));
  const { unmount } = render(<CountGame ownsPage />);
  await enter();
  expect(isBig()).toBe(true);
  unmount();
  expect(document.documentElement.style.cssText).toBe('');
});

test('a game shown within another shares its big screen', async () => {
  const inner = { ...countDefinition, Screen: () => <p>{useBigScreen() ? 'Large' : 'Small'}</p> };
  function Screen() {
    const store = useHost().storeFor(inner);
    return (
      <>
        <countDefinition.Screen />
        <GameScreen definition={inner} store={store} />
      </>
    );
  }
  render(<CountGame ownsPage definition={{ ...countDefinition, Screen }} />);
  await enter();
  expect(screen.getByText('Large')).toBeVisible();
});

test('a game in someone else’s page is not offered it', () => {
  render(<CountGame />);
  expect(screen.getByRole('button', { name: 'How to play' })).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Big screen' })).toBeNull();
});
