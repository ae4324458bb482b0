import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { SimonWheel } from './simon-wheel.tsx';

const button = (name) => screen.getByRole('button', { name });

function setUp(props) {
  const onPress = vi.fn();
  const view = render(<SimonWheel onPress={onPress} {...props} />);
  return { ...view, onPress, pressed: () => onPress.mock.calls.flat() };
}

describe('SimonWheel', () => {
  it('has four pads with four shapes, and lights only the one asked for', () => {
    setUp({ lit: 'yellow' });
    const pads = ['Green', 'Red', 'Yellow', 'Blue'].map(button);
    expect(pads.map((pad) => pad.dataset.state)).toEqual(['unlit', 'unlit', 'lit', 'unlit']);
    expect(new Set(pads.map((pad) => pad.querySelector('path').getAttribute('d'))).size).toBe(4);
  });

  it('counts both clicks of a double click, and a held key once', async () => {
    const { pressed } = setUp({ active: true });
    await userEvent.dblClick(button('Red'));
    await userEvent.tab();
    await userEvent.keyboard('{Enter>4/} ');
    expect(pressed()).toEqual(['red', 'red', 'yellow', 'yellow']);
  });

  it('counts a tap once, whether or not a click follows it', () => {
    const { pressed } = setUp({ active: true });
    fireEvent.pointerUp(button('Green'), { pointerType: 'touch' });
    fireEvent.click(button('Green'));
    fireEvent.pointerUp(button('Blue'), { pointerType: 'touch' });
    expect(pressed()).toEqual(['green', 'blue']);
  });

  it('takes the focus from a mouse, but not from a tap', () => {
    setUp({ active: true });
    const takesFocus = () => fireEvent.mouseDown(button('Green'));
    expect(takesFocus()).toBe(true);
    fireEvent.pointerUp(button('Green'), { pointerType: 'touch' });
    expect(takesFocus()).toBe(false);
  });

  it('takes no press while inactive, but keeps the focus', async () => {
    const { onPress, rerender } = setUp({ active: true });
    button('Blue').focus();
    rerender(<SimonWheel onPress={onPress} />);
    await userEvent.keyboard('{Enter}');
    expect(button('Blue')).toHaveFocus();
    expect(button('Blue')).toHaveAttribute('aria-disabled', 'true');
    expect(onPress).not.toHaveBeenCalled();
  });

  it('has a centre button that acts only when it is active', async () => {
    const onClick = vi.fn();
    const { rerender } = render(<SimonWheel centre={{ children: 'Start', onClick }} />);
    await userEvent.click(button('Start'));
    rerender(<SimonWheel centre={{ children: 'Watch', onClick, 'aria-disabled': true }} />);
    await userEvent.keyboard('{Enter}');
    expect(onClick).toHaveBeenCalledOnce();
  });

  it('names its marks and keys, in any language', () => {
    const keyHints = { green: 'Q', red: 'W', yellow: 'A', blue: 'S' };
    setUp({ right: 'green', wrong: 'red', keyHints, labels: { green: 'Vert' } });
    expect(button('Vert, the right pad')).toHaveAttribute('aria-keyshortcuts', 'Q');
    expect(button('Red, the wrong pad')).toHaveAttribute('data-mark', 'wrong');
  });

  it('is a picture when there is nothing to press', () => {
    const ref = createRef();
    render(<SimonWheel ref={ref} className="mine" />);
    expect(screen.getByRole('img', { name: 'Simon wheel' })).toBe(ref.current);
    expect(ref.current).toHaveClass('pl-wheel', 'mine');
    expect(screen.queryByRole('button')).toBeNull();
  });

  it('renders on the server', () => {
    expect(renderToString(<SimonWheel lit="red" />)).toContain('data-state="lit"');
  });
});
