import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useRead } from './use-read.ts';

test('changes during a read share the next one, and the outdated answer is not shown', async () => {
  const answers = [];
  const read = () => new Promise((resolve) => answers.push(resolve));
  const { result } = renderHook(() => useRead(read));
  // A page that Back restores hears of it as of any other change, and at once.
  for (let n = 0; n < 30; n++)
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  await act(async () => answers[0]('old'));
  expect(result.current).toBeUndefined();
  await act(async () => answers[1]('new'));
  expect(result.current.value).toBe('new');
  expect(answers).toHaveLength(2);
});
