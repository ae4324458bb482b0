// @vitest-environment node
import { Script } from 'node:vm';
import { expect, test, vi } from 'vitest';

test('the inline script parses when its functions are not minified, as in development', async () => {
  // A build replaces this variable with a list. The shell's own value would come here as text.
  vi.stubEnv('PARLOUR_LANGUAGES', undefined);
  const { renderPage } = await import('./render.tsx');
  const html = await renderPage('not-found', null, { scripts: [], sheets: [] });
  const [, script] = /<script>(.*?)<\/script>/s.exec(html);
  expect(script).toContain('"parlour:settings"');
  expect(() => new Script(script)).not.toThrow();
});
