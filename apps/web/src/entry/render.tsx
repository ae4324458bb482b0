import { renderToString } from 'react-dom/server';
import { builtLanguages, language, rootHref } from '../platform/address.ts';
import { folderOf } from '../platform/languages.ts';
import { PREFIX } from '../platform/storage.ts';
import { applyAppearance } from '../shell/appearance.ts';
import { Shell } from '../shell/shell.tsx';
import { SETTINGS_KEY } from '../storage/keys.ts';
import { boot } from './boot.ts';
import { documentHtml, type PageAssets } from './html.ts';
import { openInLanguage } from './open-in-language.ts';
import { pathOf, type PageName } from './page-names.ts';
import { PAGES } from './pages.ts';
import { watchStart } from './watch-start.ts';

export { renderManifest } from './manifest.ts';

const settingsKey = JSON.stringify(PREFIX + SETTINGS_KEY);
const folders = Object.fromEntries(builtLanguages.map((each) => [each, folderOf(each)]));
const languageArguments = JSON.stringify([rootHref(''), language, folders]).slice(1, -1);

const bootSource = [
  `(${String(openInLanguage)})(${settingsKey},${languageArguments})`,
  `(${String(watchStart)})()`,
  `(${String(boot)})(${settingsKey},${String(applyAppearance)})`,
].join(';');
// In development the functions still have their comments, which need their line ends.
const bootScript = import.meta.env.DEV ? bootSource : bootSource.replaceAll(/\n\s*/g, '');

/** The whole HTML document of a page. */
export function renderPage(name: PageName, assets: PageAssets): string {
  const page = PAGES[name];
  return documentHtml({
    page,
    path: pathOf(name),
    assets,
    body: renderToString(<Shell page={page} path={pathOf(name) ?? ''} />),
    bootScript,
  });
}
