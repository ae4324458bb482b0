import { fireEvent, render } from '@testing-library/react';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { AnimatedContext } from '../src/motion/animated.ts';
import { components } from './story-files.ts';

describe.each(components)('$name', ({ name, Component, meta, props }) => {
  test('has stories', () => {
    expect(meta?.title).toBe(`Components/${name}`);
  });

  test('adds className to its own, on the element that ref gives', () => {
    const ref = createRef();
    render(
      <AnimatedContext.Provider value>
        <Component {...props} className="mine" ref={ref} />
      </AnimatedContext.Provider>,
    );
    expect(ref.current).toBe(document.querySelector('.mine'));
    expect(ref.current.className).toMatch(/^pl-\S+ .*mine$/);
  });

  test('passes DOM props on to that element', () => {
    const [ref, onMouseOver] = [createRef(), vi.fn()];
    const given = { id: 'mine', style: { order: 2 }, 'data-mine': 'yes', 'aria-label': 'Mine' };
    render(
      <AnimatedContext.Provider value>
        <Component {...props} {...given} onMouseOver={onMouseOver} ref={ref} />
      </AnimatedContext.Provider>,
    );
    fireEvent.mouseOver(ref.current);
    expect(ref.current.matches('#mine[data-mine=yes][aria-label=Mine]')).toBe(true);
    expect(ref.current.style.order).toBe('2');
    expect(onMouseOver).toHaveBeenCalledOnce();
  });

  test("takes over the server's markup without a mismatch", () => {
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(<Component {...props} />);
    const complain = vi.spyOn(console, 'error');
    render(<Component {...props} />, { container, hydrate: true, onRecoverableError: complain });
    const complaints = [...complain.mock.calls];
    complain.mockRestore();
    expect(complaints).toEqual([]);
  });
});
