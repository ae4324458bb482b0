import { act, render } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  Die,
  FlipBoard,
  FlipCell,
  MotionProvider,
  NumberCard,
  SimonWheel,
  Stars,
  TileRack,
} from '../index.ts';

// jsdom has no Web Animations, so this stands in for the browser's.
let animations;
beforeEach(() => {
  animations = [];
  Element.prototype.animate = function (keyframes) {
    const animation = {
      element: this,
      keyframes,
      playState: 'running',
      cancel: () => (animation.playState = 'idle'),
    };
    // framer-motion also tries out easings on an element of its own.
    if (this.isConnected) animations.push(animation);
    return animation;
  };
});
afterEach(() => {
  delete Element.prototype.animate;
  vi.useRealTimers();
});

function change(before, after, still = false) {
  const { container, rerender } = render(<MotionProvider still={still}>{before}</MotionProvider>);
  const elements = [...container.querySelectorAll('*')];
  expect(animations).toEqual([]);
  rerender(<MotionProvider still={still}>{after}</MotionProvider>);
  return elements;
}

const CHANGES = [
  ['a card', <NumberCard key="" value={1} />, <NumberCard key="" value={1} state="flipped" />],
  ['a die', <Die key="" value={null} />, <Die key="" value={3} rolling />],
  ['a tile', <TileRack key="" letters={[null]} />, <TileRack key="" letters={['a']} />],
  ['a flap', <FlipCell key="" kind="hidden" />, <FlipCell key="" kind="shown" char="a" />],
  ['a pad', <SimonWheel key="" />, <SimonWheel key="" lit="red" />],
];

test.each(CHANGES)(
  '%s moves an element that was there, then leaves it to CSS',
  async (_, before, after) => {
    const elements = change(before, after);
    const [{ element }] = animations;
    expect(elements).toContain(element);
    expect(element).toHaveAttribute('data-moving');
    await act(async () => animations.forEach((animation) => animation.onfinish()));
    expect(element).not.toHaveAttribute('data-moving');
    expect(element.style.cssText).toBe('');
  },
);

test.each(CHANGES)('%s stays still when told to', (_, before, after) => {
  change(before, after, true);
  expect(animations).toEqual([]);
});

test('a ripple keeps each cell covered until it is reached, and turns no cell twice', () => {
  vi.useFakeTimers();
  const board = (text, ripple) => (
    <MotionProvider>
      <FlipBoard
        ripple={ripple}
        cells={[...text].map((char) =>
          char === '#' ? { kind: 'hidden' } : { kind: 'shown', char },
        )}
      />
    </MotionProvider>
  );
  const fallen = () => animations.map(({ element }) => element.dataset.char).join('');
  const { container, rerender } = render(board('####'));
  rerender(board('##c#'));
  rerender(board('abcd', true));
  expect(fallen()).toBe('ca');
  expect(container.querySelectorAll('[data-waiting]')).toHaveLength(2);
  for (const order of ['cab', 'cabd']) {
    act(() => void vi.advanceTimersToNextTimer());
    expect(fallen()).toBe(order);
  }
  expect(container.querySelector('[data-waiting]')).toBeNull();
});

test('stars pop in when they are earned, but not when they were there at the start', () => {
  change(<Stars key="saved" count={1} />, <Stars key="earned" count={2} />);
  expect(animations.map(({ keyframes }) => keyframes.transform)).toEqual([
    ['scale(0.4)', 'scale(1)'],
  ]);
});
