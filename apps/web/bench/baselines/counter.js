import { createElement, useEffect, useState } from 'react';

/** The least that a prerendered React page can be. It marks readiness as a game does. */
export function Counter() {
  const [count, setCount] = useState(0);
  const [status, setStatus] = useState();
  useEffect(() => setStatus('playing'), []);
  const props = { 'data-status': status, onClick: () => setCount(count + 1) };
  return createElement('button', props, `Pressed ${count} times`);
}
