import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import type { PageAssets } from '../src/document/html.ts';
import { ENTRY_PREFIX, pageFolders } from './page-entries.ts';

type Renderer = typeof import('../src/document/render.tsx');

const RENDERER = 'src/document/render.tsx';

function fileOf(folder: string): string {
  const name = basename(folder);
  if (name === 'home') return 'index.html';
  return name === 'not-found' ? '404.html' : `${name}/index.html`;
}

/** The scripts and styles that a page needs before it takes input. */
function assetsOf(folder: string, bundle: Rolldown.OutputBundle): PageAssets {
  const chunks = Object.values(bundle).filter((item) => item.type === 'chunk');
  const entry = chunks.find((chunk) => chunk.isEntry && chunk.name === basename(folder));
  if (!entry) throw new Error(`The build has no script for ${folder}.`);

  const seen = new Set<string>();
  const sheets = new Set<string>();
  const visit = (chunk: Rolldown.OutputChunk): void => {
    if (seen.has(chunk.fileName)) return;
    seen.add(chunk.fileName);
    chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).forEach(visit);
    chunk.viteMetadata?.importedCss.forEach((sheet) => sheets.add(sheet));
  };
  visit(entry);

  return {
    entry: entry.fileName,
    imports: [...seen].slice(1),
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
      logLevel: 'error',
      publicDir: false,
      build: { ssr: RENDERER, outDir: scratch },
    });
    const { renderPage }: Renderer = await import(pathToFileURL(join(scratch, 'render.js')).href);
    for (const folder of pageFolders()) {
      const file = resolve(config.root, config.build.outDir, fileOf(folder));
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, renderPage(folder, assetsOf(folder, bundle)));
    }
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
        const folder = pageFolders().find((f) => fileOf(f) === file) ?? 'pages/not-found';
        const { renderPage } = (await server.ssrLoadModule(RENDERER)) as Renderer;
        const assets = { entry: `@id/${ENTRY_PREFIX}${folder}`, imports: [], sheets: [] };
        return server.transformIndexHtml(url, renderPage(folder, assets));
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
