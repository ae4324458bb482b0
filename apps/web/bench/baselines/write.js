import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { build } from 'vite';
import { Counter } from './counter.js';

function writePage(folder, body) {
  mkdirSync(folder, { recursive: true });
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${head}<title>Baseline</title>${body}`);
}

/** Writes the two pages that loading is measured against: /heading/ and /button/. */
export async function writeBaselines(site) {
  writePage(join(site, 'heading'), '<h1>Parlour</h1>');
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    // Importing through Vite sets NODE_ENV, which would bundle React's development build, of twice the size.
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: join(site, 'button'),
      rolldownOptions: {
        input: join(import.meta.dirname, 'hydrate.js'),
        output: { entryFileNames: 'button.js' },
      },
    },
  });
  const button = renderToString(createElement(Counter));
  const script = '<script type="module" src="button.js"></script>';
  writePage(join(site, 'button'), `${script}<div id="root">${button}</div>`);
}
