import { renderToString } from 'react-dom/server';
import { findGame } from '../catalog/games.ts';
import { gamePage } from '../pages/game/game-page.tsx';
import { builtLanguages, href, language, rootHref } from '../platform/address.ts';
import { folderOf } from '../platform/languages.ts';
import { PREFIX } from '../platform/storage.ts';
import { applyAppearance, Shell, type Page } from '../shell/shell.tsx';
import { portalText } from '../shell/text.ts';
import { SETTINGS_KEY } from '../storage/keys.ts';
import { documentHtml, type PageAssets } from './html.ts';
import { boot, openInLanguage, watchStart } from './inline-script.ts';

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

const PAGES = import.meta.glob<Page>('../pages/*/page.tsx', { import: 'page' });

/** A game's page, or the one in the folder of that name. */
async function loadPage(name: string): Promise<Page> {
  const game = findGame(name);
  if (game) return gamePage(game.id, await game.loadDefinition());
  const load = PAGES[`../pages/${name}/page.tsx`];
  if (!load) throw new Error(`There is no page called "${name}".`);
  return load();
}

/** The whole HTML document of a page. `path` is its address within the language, if it has one. */
export async function renderPage(
  name: string,
  path: string | null,
  assets: PageAssets,
): Promise<string> {
  const page = await loadPage(name);
  const body = renderToString(<Shell page={page} path={path ?? ''} />);
  return documentHtml({ page, path, assets, body, bootScript });
}

const t = portalText('shell');

const icon = (size: number): object => ({
  src: rootHref(`icon-${size}.png`),
  sizes: `${size}x${size}`,
  type: 'image/png',
});

/** This language's web manifest. Every language has the same id, so they are one installed app. */
export const renderManifest = async (): Promise<string> =>
  JSON.stringify({
    id: rootHref(''),
    name: 'Parlour',
    short_name: 'Parlour',
    description: (await loadPage('home')).description,
    lang: t.locale,
    start_url: href(''),
    scope: rootHref(''),
    display: 'standalone',
    background_color: '#161b40',
    theme_color: '#161b40',
    categories: ['games', 'education'],
    icons: [icon(192), icon(512), { ...icon(512), purpose: 'maskable' }],
  });
