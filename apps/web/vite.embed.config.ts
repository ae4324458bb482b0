// Builds embed/: the script that defines <parlour-game>, and the page for iframes. Every address in
// it is relative, so it works from any origin and under any base path.
import react from '@vitejs/plugin-react';
import { resolve } from 'node:path';
import {
  defaultClientConditions,
  defineConfig,
  type BuildEnvironmentOptions,
  type Plugin,
} from 'vite';
import { compileMessages } from '../../packages/games/scripts/compile-messages.ts';
import { joinedMessages, joinedStyles } from '../../packages/games/scripts/joined-files.ts';
import { LANGUAGES } from '../../packages/games/src/locales/index.ts';
import OLDEST_BROWSERS from './oldest-browsers.json' with { type: 'json' };

const PACKAGES = resolve('../../packages');

function codeOf(id: string): string {
  const [name, language] = id.split('/');
  if (language) return joinedMessages(PACKAGES, language);
  if (name === 'virtual:game-styles') {
    const css = joinedStyles(PACKAGES).replaceAll(/\/\*.*?\*\/|\n\s*/gs, ' ');
    return `export const styles = ${JSON.stringify(css)};`;
  }
  const loaders = Object.keys(LANGUAGES)
    .filter((each) => each !== 'en')
    .map((each) => `${each}: () => import('${name}/${each}')`);
  return `const loaders = { ${loaders.join(', ')} };
export const loadMessages = async (language) => (await loaders[language]?.())?.messages ?? { language };`;
}

/** A shadow root needs its styles as text, so the stylesheets that components import are dropped. */
const gameFiles: Plugin = {
  name: 'parlour:game-files',
  enforce: 'pre',
  resolveId: { filter: { id: /^virtual:game-/ }, handler: (id) => id },
  load(id) {
    if (id.startsWith('virtual:game-')) return codeOf(id);
    return /\/packages\/.*\.css$/.test(id) ? '' : null;
  },
};

const MODULES: BuildEnvironmentOptions['rolldownOptions'] = {
  // The other scripts then never import parlour.js, which a page may load with a query.
  preserveEntrySignatures: 'strict',
  input: { parlour: 'embed/parlour.tsx', frame: 'embed/index.html' },
  output: {
    entryFileNames: ({ name }) => (name === 'parlour' ? 'parlour.js' : 'assets/[name]-[hash].js'),
  },
};

/** `--mode whole` adds the frame as one plain script, which embed/public/sandbox.js may ask for. */
const WHOLE: BuildEnvironmentOptions['rolldownOptions'] = {
  input: 'embed/frame.ts',
  // Vite's helper for `import()` reads it, but only to preload, which is off.
  transform: { define: { 'import.meta': '{}' } },
  output: { format: 'iife', entryFileNames: 'whole.js' },
};

export default defineConfig(({ mode }) => ({
  root: 'embed',
  base: './',
  logLevel: 'warn',
  plugins: [react(), gameFiles, compileMessages()],
  resolve: { conditions: ['parlour-source', ...defaultClientConditions] },
  build: {
    outDir: '../dist/embed',
    emptyOutDir: mode !== 'whole',
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    // Preloading would add links to the head of the host's document.
    modulePreload: false,
    license: { fileName: 'licenses.txt' },
    cssCodeSplit: false,
    rolldownOptions: mode === 'whole' ? WHOLE : MODULES,
  },
}));
