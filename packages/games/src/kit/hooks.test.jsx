import { act, render } from '@testing-library/react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { expect, test } from 'vitest';
import { AfterPaint } from './hooks.ts';

test('a change waits for the paint, unless Tab is pressed first', () => {
  let setStep;
  function Steps({ onReady }) {
    const [step, set] = useState('roll');
    onReady(set);
    return <AfterPaint change={step}>{step}</AfterPaint>;
  }
  const { container } = render(<Steps onReady={(set) => (setStep = set)} />);
  const shownAfter = (input) => {
    flushSync(input);
    return container.textContent;
  };
  const press = (key) => () => document.dispatchEvent(new KeyboardEvent('keydown', { key }));

  // Deferred renders wait until `act` ends.
  act(() => {
    expect(shownAfter(() => setStep('shut'))).toBe('roll');
    expect(shownAfter(press('7'))).toBe('roll');
    expect(shownAfter(press('Tab'))).toBe('shut');
    expect(shownAfter(() => setStep('over'))).toBe('over');
  });
  act(() => {
    expect(shownAfter(() => setStep('roll'))).toBe('over');
  });
  expect(container.textContent).toBe('roll');
});
