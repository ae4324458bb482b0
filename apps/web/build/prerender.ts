import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import type { PageAssets } from '../src/entry/html.ts';
import { PAGE_NAMES, pathOf, type PageName } from '../src/entry/page-names.ts';
import { folderOf } from '../src/platform/languages.ts';
import { languageOfMode } from './languages.ts';
import { ENTRY_PREFIX, startChunks } from './page-entries.ts';

type Renderer = typeof import('../src/entry/render.tsx');

const RENDERER = 'src/entry/render.tsx';

function fileOf(name: PageName, { mode }: ResolvedConfig): string {
  const path = pathOf(name);
  return folderOf(languageOfMode(mode)) + (path === null ? '404.html' : `${path}index.html`);
}

function assetsOf(name: PageName, bundle: Rolldown.OutputBundle): PageAssets {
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
      await writeFile(file, renderPage(name, assetsOf(name, bundle)));
    }
    const manifest = `${folderOf(languageOfMode(config.mode))}manifest.webmanifest`;
    await writeFile(resolve(config.root, config.build.outDir, manifest), renderManifest());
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
        return server.transformIndexHtml(url, renderPage(name, assets));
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
