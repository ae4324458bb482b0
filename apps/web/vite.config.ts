import react from '@vitejs/plugin-react';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';
import { compileEarly, groupChunks } from './build/chunks.ts';
import { devRooms } from './build/dev-rooms.ts';
import { translate } from './build/languages.ts';
import { licenses } from './build/licenses.ts';
import { pageEntries, prerender } from './build/pages.ts';
import { serviceWorker } from './build/service-worker.ts';
import OLDEST_BROWSERS from './oldest-browsers.json' with { type: 'json' };

const base = `/${process.env.PARLOUR_BASE ?? ''}/`.replaceAll(/\/+/g, '/');

const target = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

export default defineConfig({
  base,
  appType: 'custom',
  envPrefix: 'PARLOUR_ORIGIN',
  plugins: [
    react(),
    translate(),
    pageEntries(),
    groupChunks(),
    compileEarly(),
    licenses(),
    prerender(),
    serviceWorker(),
    devRooms(),
  ],
  resolve: {
    conditions: ['parlour-source', ...defaultClientConditions],
    alias: { '../zip/zipToArrayBuffer.js': `${import.meta.dirname}/src/features/reports/zip.ts` },
  },
  ssr: { resolve: { conditions: ['parlour-source', ...defaultServerConditions] } },
  build: {
    target,
    // Each page's HTML preloads what it starts with. Lists for what comes later would cost 1 kB.
    modulePreload: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
