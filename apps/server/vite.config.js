import { defaultServerConditions, defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// Libraries are compiled in, which spares an install some 25 MB of their types and maps. Only those
// that bring programs of their own stay dependencies.
export default defineConfig({
  logLevel: 'warn',
  ssr: {
    noExternal: true,
    external: Object.keys(manifest.dependencies),
    resolve: { conditions: ['parlour-source', ...defaultServerConditions] },
  },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    // The libraries' documentation is a third of the code.
    rolldownOptions: { output: { comments: { jsdoc: false } } },
  },
});
