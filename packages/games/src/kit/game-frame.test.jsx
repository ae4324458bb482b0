import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CountGame, count, countDefinition } from '../../test/count-game.jsx';
import { renderGame, saveOf } from '../../test/render-game.jsx';

const add = { type: 'add' };
const button = (name) => screen.getByRole('button', { name });
const click = (name) => fireEvent.click(button(name));
const shown = () => screen.getByLabelText('Count').textContent;
const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('the ending guard', () => {
  test.each([
    ['on a page', ({ children }) => children],
    ['in the host’s own dialog', ({ children }) => <dialog open>{children}</dialog>],
  ])('drops a click on what follows an ending for a second, %s', (_, wrapper) => {
    render(<CountGame seed="a" options={{ target: 1 }} />, { wrapper });
    click('Add');
    expect(button('Next')).toHaveFocus();
    wait(999);
    click('Next');
    expect(shown()).toBe('a: 1 of 1');
    wait(1);
    click('Next');
    expect(shown()).toBe('a/2: 0 of 1');
  });

  test('leaves the toolbar working', async () => {
    const { host } = await renderGame(countDefinition, { options: { target: 1 } });
    click('Add');
    fireEvent.click(screen.getByRole('switch', { name: 'Sound' }));
    expect(host.settings.get().sound).toBe(false);
  });

  test('is not set for an ending that was loaded, which takes no focus either', async () => {
    const defaultSave = saveOf(count, count.deal('old'), [add, add]);
    await renderGame(countDefinition, { seed: 'a', defaultSave });
    expect(document.body).toHaveFocus();
    click('Next');
    expect(shown()).toBe('a/2: 0 of 2');
  });
});

describe('discarding a round', () => {
  test('asks nothing of a round that has got nowhere, or is over', async () => {
    await renderGame(countDefinition, { seed: 'a', options: { target: 1 } });
    click('Start again');
    click('Add');
    wait(1000);
    click('Start again');
    expect(shown()).toBe('a/3: 0 of 1');
  });

  test.each([
    ['a move', (store) => store.dispatch(add)],
    ['a draft', (store) => store.setDraft('half')],
  ])('asks after %s, and does as it is told', async (_, makeProgress) => {
    const { store } = await renderGame(countDefinition, { seed: 'a' });
    act(() => void makeProgress(store));
    click('Start again');
    expect(screen.getByRole('dialog')).toHaveAccessibleName('Leave this game?');
    click('Keep playing');
    expect(shown()).toMatch(/^a:/);
    click('Start again');
    click('New game');
    expect(shown()).toBe('a/2: 0 of 2');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('withdraws the question when the round is replaced from elsewhere', async () => {
    const { store } = await renderGame(countDefinition);
    click('Add');
    click('Start again');
    act(store.next);
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});

describe('the frame', () => {
  test('names the game and its status, and reads the board on request', async () => {
    const { status, heard, container } = await renderGame(countDefinition);
    expect(container.querySelector('[data-game=count] h1')).toHaveTextContent('Count');
    click('Read the board');
    click('Add');
    expect(status()).toBe('playing');
    click('Add');
    expect(status()).toBe('won');
    expect(heard).toEqual(['The board.', 'Counted 1.', 'Counted 2.']);
  });

  test('puts the host’s parts in the place of the modes and of "Next"', async () => {
    const slots = { Banner: () => 'Today', NextAction: () => <button>On</button> };
    await renderGame(countDefinition, { options: { target: 1 } }, { slots });
    expect(screen.getByText('Today')).toBeVisible();
    expect(screen.queryByText('Modes')).toBeNull();
    click('Add');
    expect(button('On')).toHaveFocus();
    expect(screen.queryByRole('button', { name: 'Next' })).toBeNull();
  });

  test('says so when a review cannot be loaded', async () => {
    const loadReviewer = () => Promise.reject(new Error('Offline'));
    await renderGame({ ...countDefinition, loadReviewer }, { options: { target: 1 } });
    click('Add');
    wait(1000);
    await act(async () => click('Review'));
    expect(screen.getByRole('dialog')).toHaveTextContent('could not be loaded');
  });
});
