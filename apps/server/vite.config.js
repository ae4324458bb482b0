import { defaultServerConditions, defineConfig } from 'vite';

// Core is compiled in, since the tarball must install by itself. Libraries stay dependencies.
export default defineConfig({
  logLevel: 'warn',
  ssr: {
    noExternal: ['@parlour/core'],
    resolve: { conditions: ['parlour-source', ...defaultServerConditions] },
  },
  build: { ssr: 'src/main.ts', target: 'node20', emptyOutDir: true },
});
