import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CountGame, countDefinition } from '../../test/count-game.jsx';
import { createMemoryHost, createMemoryStore, digitOf } from './index.ts';

const options = { target: 9 };
const counts = () =>
  screen.getAllByLabelText('Count').map(({ textContent }) => textContent.split(' ')[1]);
const press = (key, more) => fireEvent.keyDown(document.activeElement, { key, ...more });

describe('keys', () => {
  test('go only to the game that has the focus', () => {
    render(
      <>
        <CountGame options={options} />
        <CountGame options={options} />
        <button>Elsewhere</button>
      </>,
    );
    press('a');
    screen.getByText('Elsewhere').focus();
    press('a');
    screen.getAllByText('Add')[1].focus();
    press('a');
    expect(counts()).toEqual(['0', '1']);
  });

  test('reach a game that owns the page from anywhere, and only a used one is prevented', () => {
    render(<CountGame options={options} ownsPage />);
    expect([press('a'), press('b')]).toEqual([false, true]);
    expect(counts()).toEqual(['1']);
  });

  test.each([
    { ctrlKey: true },
    { metaKey: true },
    { altKey: true },
    { repeat: true },
    { isComposing: true },
  ])('do nothing with %j', (more) => {
    render(<CountGame options={options} ownsPage />);
    press('a', more);
    expect(counts()).toEqual(['0']);
  });

  test('count with AltGr, which Windows reports as Ctrl and Alt', () => {
    render(<CountGame options={options} ownsPage />);
    press('a', { ctrlKey: true, altKey: true, modifierAltGraph: true });
    expect(counts()).toEqual(['1']);
  });

  test('are left to a field, to the focused button and to a dialog', () => {
    render(<CountGame options={options} ownsPage />);
    screen.getByLabelText('Note').focus();
    press('a');
    screen.getByText('Start again').focus();
    press('Enter');
    expect(counts()).toEqual(['0']);
    press('a');
    fireEvent.click(screen.getByText('Start again'));
    press('a');
    expect(counts()).toEqual(['1']);
  });

  test('are left to a dialog in a shadow root, as in the page for a frame', () => {
    const outer = document.body.appendChild(document.createElement('div'));
    onTestFinished(() => outer.remove());
    const container = outer.attachShadow({ mode: 'open' }).appendChild(outer.cloneNode());
    const game = within(container);
    render(<CountGame options={options} ownsPage />, { container });
    press('a');
    fireEvent.click(game.getByText('Start again'));
    press('a');
    expect(game.getByLabelText('Count')).toHaveTextContent('1 of 9');
  });

  test('give digits by character, and by place on AZERTY and the numpad', () => {
    const keys = [
      ['7', 'KeyU'],
      ['é', 'Digit2'],
      ['End', 'Numpad1'],
      ['a', 'KeyA'],
    ];
    expect(keys.map(([key, code]) => digitOf({ key, code }))).toEqual([7, 2, 1, undefined]);
  });
});

describe('the focus', () => {
  function renderBesideField() {
    const store = createMemoryStore(countDefinition, createMemoryHost({}), {
      options: { target: 1 },
    });
    render(
      <>
        <input aria-label="Search" />
        <CountGame store={store} />
      </>,
    );
    act(store.next);
    return store;
  }

  test('is not taken by a game that has just opened', () => {
    renderBesideField();
    expect(document.body).toHaveFocus();
  });

  test('is never taken from the host page, by an ending or a new round', () => {
    const store = renderBesideField();
    screen.getByLabelText('Search').focus();
    act(() => store.dispatch({ type: 'add' }));
    expect(screen.getByLabelText('Search')).toHaveFocus();
    act(store.next);
    expect(screen.getByLabelText('Search')).toHaveFocus();
  });

  test('follows the game while it is there', () => {
    const store = renderBesideField();
    screen.getByText('Add').focus();
    press('a');
    expect(screen.getByText('Next')).toHaveFocus();
    act(store.next);
    expect(screen.getByText('Add')).toHaveFocus();
  });
});
