import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, it, vi } from 'vitest';
import { keyBeside } from './arrow-keys.ts';
import { LetterKeys } from './letter-keys.tsx';

const key = (name) => screen.getByRole('button', { name });

describe('LetterKeys', () => {
  it('has the keys A to Z, and reports a press in lower case', async () => {
    const onPress = vi.fn();
    render(<LetterKeys onPress={onPress} />);
    expect(screen.getByRole('toolbar')).toHaveTextContent('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
    await userEvent.dblClick(key('Q'));
    expect(onPress.mock.calls).toEqual([['q']]);
  });

  it('names each state, in any language', () => {
    render(<LetterKeys right={['a']} wrong={['b']} suggested={['c']} />);
    expect(key('A, in the word')).toHaveAttribute('data-state', 'right');
    expect(key('B, not in the word')).toHaveAttribute('data-state', 'wrong');
    expect(key('C, suggested')).not.toHaveAttribute('aria-disabled');
  });

  it('keeps the focus on a used key, which takes no more presses', async () => {
    const onPress = vi.fn();
    const { rerender } = render(<LetterKeys onPress={onPress} />);
    await userEvent.click(key('B'));
    rerender(<LetterKeys onPress={onPress} wrong={['b']} />);
    await userEvent.keyboard('{Enter}');
    expect(key('B, not in the word')).toHaveFocus();
    rerender(<LetterKeys onPress={onPress} disabled />);
    await userEvent.click(key('C'));
    expect(onPress).toHaveBeenCalledOnce();
  });

  it('is one tab stop that remembers its place, and leaves shortcuts alone', async () => {
    render(<LetterKeys />);
    await userEvent.keyboard('{Tab}{End}{ArrowLeft}{Alt>}{ArrowLeft}{/Alt}{Tab}');
    expect(document.body).toHaveFocus();
    await userEvent.tab({ shift: true });
    expect(key('Y')).toHaveFocus();
  });

  it('moves up and down by however many keys a row holds', () => {
    const keys = Array.from({ length: 8 }, (_, n) => ({ offsetTop: Math.floor(n / 3) }));
    const to = (from, pressed) => keys.indexOf(keyBeside(keys, keys[from], pressed));
    expect([to(1, 'ArrowDown'), to(5, 'ArrowDown'), to(4, 'ArrowUp')]).toEqual([4, 7, 1]);
    expect([to(1, 'ArrowUp'), to(7, 'ArrowRight'), to(5, 'Home'), to(5, 'x')]).toEqual([
      1, 7, 0, -1,
    ]);
  });
});
