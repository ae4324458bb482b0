import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { AnimatedContext } from '../motion/animated.ts';
import { Celebration } from './celebration.tsx';

const burst = (animated: boolean, contained?: boolean) =>
  render(
    <AnimatedContext.Provider value={animated}>
      <Celebration contained={contained} />
    </AnimatedContext.Provider>,
  ).container;

test('it throws confetti in four colours, which screen readers skip', () => {
  const page = burst(true);
  expect(page.firstChild).toHaveAttribute('aria-hidden', 'true');
  expect(new Set([...page.querySelectorAll('i')].map((piece) => piece.style.color)).size).toBe(4);
});

test('there is nothing when things may not move', () => {
  expect(burst(false)).toBeEmptyDOMElement();
});

test('it covers the page unless it is contained', () => {
  expect(burst(true).firstChild).not.toHaveAttribute('data-contained');
  expect(burst(true, true).firstChild).toHaveAttribute('data-contained');
});
