import { createElement, useState, useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

/** The least that a prerendered React page can be. It marks readiness as a game does. */
export function Counter() {
  const [count, setCount] = useState(0);
  const status = useSyncExternalStore(
    neverChanges,
    () => 'playing',
    () => undefined,
  );
  const props = { 'data-status': status, onClick: () => setCount(count + 1) };
  return createElement('button', props, `Pressed ${count} times`);
}
