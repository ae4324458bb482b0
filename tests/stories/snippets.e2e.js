import { expect } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createServer, defaultServerConditions } from 'vite';
import { compileMessages } from '../../packages/games/scripts/compile-messages.ts';
import { CHECKOUT, run } from '../support/run.js';
import { packageStories as stories } from './entries.js';
import { openPreview, test } from './preview.js';

/** In the page: the snippet of each story, by the function that the code panel calls. */
async function readSnippets(ids) {
  const preview = window.__STORYBOOK_PREVIEW__;
  const snippets = {};
  for (const storyId of ids) {
    const context = preview.getStoryContext(await preview.loadStory({ storyId }));
    snippets[storyId] = context.parameters.docs.source.transform('', context);
  }
  return snippets;
}

/** Checks modules against the packages' entry points. Gives the compiler's complaints. */
async function compile(folder, modules) {
  const compilerOptions = {
    lib: ['es2022', 'dom'],
    types: ['vite/client'],
    module: 'preserve',
    jsx: 'react-jsx',
    noEmit: true,
  };
  const config = {
    extends: join(CHECKOUT, 'tsconfig.base.json'),
    compilerOptions,
    include: ['*.tsx'],
  };
  for (const [id, code] of Object.entries(modules)) writeFileSync(join(folder, `${id}.tsx`), code);
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  return run('pnpm', ['exec', 'tsc', '-p', folder, '--pretty', 'false'], { cwd: CHECKOUT }).catch(
    String,
  );
}

/** Runs the modules in a folder. Gives those whose component draws none of Parlour's. */
async function drawNothing(folder, ids) {
  const noStyles = {
    name: 'no-styles',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : undefined),
    load: (id) => (id === '\0no-styles' ? '' : undefined),
  };
  const vite = await createServer({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    plugins: [noStyles, compileMessages()],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: { resolve: { conditions: ['parlour-source', ...defaultServerConditions] } },
  });
  try {
    const blank = [];
    for (const id of ids) {
      const { default: App } = await vite.ssrLoadModule(`/${id}.tsx`);
      if (!renderToString(createElement(App)).includes('class="pl-')) blank.push(id);
    }
    return blank;
  } finally {
    await vite.close();
  }
}

// Inside node_modules, so that the packages are found as an app would find them.
let scratch;
test.beforeEach(() => {
  scratch = mkdtempSync(join(CHECKOUT, 'tests/node_modules/.snippets-'));
});
test.afterEach(() => rmSync(scratch, { recursive: true }));

test('every snippet names only what is exported or defined in it, and runs', async ({
  page,
  storiesUrl,
}) => {
  await openPreview(page, storiesUrl);
  const ids = stories.map(({ id }) => id);
  const snippets = await page.evaluate(readSnippets, ids);
  expect(await compile(scratch, snippets)).toBe('');
  expect(await drawNothing(scratch, ids)).toEqual([]);
});

test('a snippet with an unknown name would be caught', async () => {
  const complaints = await compile(scratch, {
    undefined: 'export default () => <Vb />;',
    unexported: "export { Turn } from '@parlour/ui';",
    minified: 'export default () => <s value={4} rolling />;',
  });
  for (const name of ['undefined', 'unexported', 'minified'])
    expect(complaints).toContain(`${name}.tsx(1,`);
});

test('the code panel shows the snippet, and follows the controls', async ({ page, storiesUrl }) => {
  await page.goto(`${storiesUrl}?path=/story/components-switch--on`);
  await page.locator('#control-label').fill('Music', { timeout: 30_000 });
  await page.getByRole('tab', { name: 'Code' }).click();
  const code = page.locator('#storybook-panel-root pre').first();
  await expect(code).toContainText(
    '<Switch label="Music" checked={checked} onChange={setChecked} />',
  );
  await expect(code).toContainText("import { MotionProvider, Switch } from '@parlour/ui';");
});
