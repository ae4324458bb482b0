import { createHash } from 'node:crypto';
import { renderToString } from 'react-dom/server';
import { applyAppearance } from '../shell/appearance.ts';
import { Shell } from '../shell/shell.tsx';
import { boot } from './boot.ts';
import { documentHtml, type PageAssets } from './html.ts';
import type { PageName } from './page-names.ts';
import { PAGES } from './pages.ts';
import { watchStart } from './watch-start.ts';

const bootScript =
  `(${String(watchStart)})();(${String(boot)})(${String(applyAppearance)})`.replaceAll(
    /\n\s*/g,
    '',
  );

/** The whole HTML document of a page. */
export function renderPage(name: PageName, assets: PageAssets): string {
  const page = PAGES[name];
  return documentHtml({
    page,
    assets,
    body: renderToString(<Shell page={page} />),
    bootScript,
    bootHash: createHash('sha256').update(bootScript).digest('base64'),
  });
}
