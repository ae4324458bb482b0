import { existsSync, readdirSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, runnerImport, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import type { PageAssets } from '../src/entry/html.ts';
import { folderOf } from '../src/platform/languages.ts';
import { languageOfMode } from './languages.ts';

const PAGES = join(import.meta.dirname, '../src/pages');
const CATALOG = join(import.meta.dirname, '../../../packages/games/src/catalog/index.ts');

// A plain import would compile every game into Vite's config.
export const { GAME_IDS } = (await runnerImport<{ GAME_IDS: string[] }>(CATALOG)).module;

/** Every game, and every folder of `pages/` with a `page.tsx`. The name is the page's address. */
export const PAGE_NAMES = [
  ...GAME_IDS,
  ...readdirSync(PAGES)
    .filter((name) => existsSync(join(PAGES, name, 'page.tsx')))
    .sort(),
];

/** A page's address within its language; `null` for the page that answers any unknown one. */
export function pathOf(name: string): string | null {
  if (name === 'not-found') return null;
  return name === 'home' ? '' : `${name}/`;
}

export const ENTRY_PREFIX = 'virtual:page/';

/** The scripts that a page needs before it takes input, each after those that it imports. */
export function startChunks(
  name: string,
  output: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[],
): Rolldown.OutputChunk[] {
  const chunks = output.filter((item) => item.type === 'chunk');
  const entry = chunks.find((chunk) => chunk.isEntry && chunk.name === name);
  if (!entry) throw new Error(`The build has no script for the page "${name}".`);

  const seen = new Set<Rolldown.OutputChunk>();
  const visit = (chunk: Rolldown.OutputChunk): Rolldown.OutputChunk[] => {
    if (seen.has(chunk)) return [];
    seen.add(chunk);
    const imported = chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
    return [...imported.flatMap(visit), chunk];
  };
  return visit(entry);
}

/** The code that declares `page`. The game `shut-the-box` exports `shutTheBoxDefinition`. */
function pageCode(name: string): string {
  if (!GAME_IDS.includes(name)) return `import { page } from '/src/pages/${name}/page.tsx';`;
  const definition = `${name.replaceAll(/-(.)/g, (_, letter: string) => letter.toUpperCase())}Definition`;
  return `import { ${definition} } from '@parlour/games/${name}';
import { gamePage } from '/src/pages/game/game-page.tsx';
const page = gamePage('${name}', ${definition});`;
}

/** Gives each page a script of its own, so that no page downloads another's code. */
export function pageEntries(): Plugin {
  return {
    name: 'parlour:page-entries',
    config(_, { isSsrBuild }) {
      if (isSsrBuild) return undefined;
      const input = Object.fromEntries(PAGE_NAMES.map((name) => [name, ENTRY_PREFIX + name]));
      return {
        build: { rolldownOptions: { input } },
        optimizeDeps: {
          entries: ['src/pages/*/page.tsx', 'src/pages/game/game-page.tsx', 'src/entry/mount.tsx'],
        },
      };
    },
    resolveId: (id) => (id.startsWith(ENTRY_PREFIX) ? id : undefined),
    load(id) {
      if (!id.startsWith(ENTRY_PREFIX)) return undefined;
      const name = id.slice(ENTRY_PREFIX.length);
      return `import { mount } from '/src/entry/mount.tsx';
${pageCode(name)}
mount(page, '${pathOf(name) ?? ''}');`;
    },
  };
}

type Renderer = typeof import('../src/entry/render.tsx');

const RENDERER = 'src/entry/render.tsx';

function fileOf(name: string, { mode }: ResolvedConfig): string {
  const path = pathOf(name);
  return folderOf(languageOfMode(mode)) + (path === null ? '404.html' : `${path}index.html`);
}

function assetsOf(name: string, bundle: Rolldown.OutputBundle): PageAssets {
  const chunks = startChunks(name, Object.values(bundle));
  const sheets = new Set(chunks.flatMap((chunk) => [...(chunk.viteMetadata?.importedCss ?? [])]));
  return {
    scripts: chunks.map((chunk) => chunk.fileName),
    sheets: [...sheets].map((file) => ({
      file,
      css: String((bundle[file] as Rolldown.OutputAsset).source),
    })),
  };
}

async function writePages(config: ResolvedConfig, bundle: Rolldown.OutputBundle): Promise<void> {
  // Inside node_modules, so that the server build finds React where the portal does.
  const scratch = await mkdtemp(join(config.root, 'node_modules/.prerender-'));
  try {
    await build({
      root: config.root,
      base: config.base,
      mode: config.mode,
      configFile: config.configFile,
      logLevel: 'error',
      publicDir: false,
      // Minified, since each page's inline script is the text of some of its functions.
      build: { ssr: RENDERER, outDir: scratch, minify: true },
    });
    const { renderPage, renderManifest }: Renderer = await import(
      pathToFileURL(join(scratch, 'render.js')).href
    );
    for (const name of PAGE_NAMES) {
      const file = resolve(config.root, config.build.outDir, fileOf(name, config));
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, await renderPage(name, pathOf(name), assetsOf(name, bundle)));
    }
    const manifest = `${folderOf(languageOfMode(config.mode))}manifest.webmanifest`;
    await writeFile(resolve(config.root, config.build.outDir, manifest), await renderManifest());
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** Writes each page as finished HTML in a build, and renders it on request in development. */
export function prerender(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'parlour:prerender',
    configResolved: (resolved) => void (config = resolved),
    async writeBundle(_, bundle) {
      if (!config.build.ssr) await writePages(config, bundle);
    },
    configureServer: (server) => () => {
      const render = async (url: string): Promise<string> => {
        const file = url
          .replace(/^\/|\/?(\?.*)?$/g, '')
          .concat('/index.html')
          .replace(/^\//, '');
        const name = PAGE_NAMES.find((each) => fileOf(each, config) === file) ?? 'not-found';
        const { renderPage } = (await server.ssrLoadModule(RENDERER)) as Renderer;
        const assets = { scripts: [`@id/${ENTRY_PREFIX}${name}`], sheets: [] };
        return server.transformIndexHtml(url, await renderPage(name, pathOf(name), assets));
      };
      server.middlewares.use((request, response, next) => {
        render(request.url ?? '/').then(
          (html) => response.setHeader('Content-Type', 'text/html').end(html),
          next,
        );
      });
    },
  };
}
