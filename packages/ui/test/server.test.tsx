// @vitest-environment node
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { MotionProvider } from '../src/index.ts';
import { components } from './story-files.ts';

test.each(components)('$name renders where there is no DOM', ({ name, Component, props }) => {
  const alone = renderToString(<Component {...props} />);
  const provided = renderToString(
    <MotionProvider>
      <Component {...props} />
    </MotionProvider>,
  );
  expect(globalThis.document).toBeUndefined();
  // Confetti is nothing but motion, so it draws nothing until things can move.
  const markup = name === 'Celebration' ? /^$/ : /class="pl-/;
  expect(alone).toMatch(markup);
  expect(provided).toMatch(markup);
});
