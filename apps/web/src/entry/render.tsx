import { createHash } from 'node:crypto';
import { renderToString } from 'react-dom/server';
import { applyAppearance } from '../shell/appearance.ts';
import type { Page } from '../shell/page.ts';
import { Shell } from '../shell/shell.tsx';
import { boot } from './boot.ts';
import { documentHtml, type PageAssets } from './html.ts';
import { watchStart } from './watch-start.ts';

const pages = import.meta.glob<Page>('../*/*/page.tsx', { eager: true, import: 'page' });

const bootScript =
  `(${String(watchStart)})();(${String(boot)})(${String(applyAppearance)})`.replaceAll(
    /\n\s*/g,
    '',
  );

/** The whole HTML document of the page in a folder such as "games/word". */
export function renderPage(folder: string, assets: PageAssets): string {
  const page = pages[`../${folder}/page.tsx`];
  if (!page) throw new Error(`${folder}/page.tsx must export a "page".`);
  return documentHtml({
    page,
    assets,
    body: renderToString(<Shell page={page} />),
    bootScript,
    bootHash: createHash('sha256').update(bootScript).digest('base64'),
  });
}
