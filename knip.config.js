import server from './apps/server/package.json' with { type: 'json' };

const SERVER_LIBRARIES = Object.keys(server.dependencies);

// Playwright's configs refuse a wrong CHROME_PATH, so they are read as source and never run.
const playwright = { config: [], entry: ['playwright.config.js', '**/*.e2e.{js,ts}'] };

// Each entry is a file that something other than an import loads.
export default {
  compilers: {
    // A stylesheet uses a package by naming one of its files, as the display face does.
    css: (text) =>
      [...text.matchAll(/url\('(@.+?)'\)/g)].map(([, file]) => `import '${file}';`).join('\n'),
  },
  workspaces: {
    '.': {
      entry: ['scripts/{test,fuzz}.js'],
      // A git install is of the root package, where the command and the games must find their libraries.
      // scripts/pnpm.js runs pnpm by its path.
      ignoreDependencies: [...SERVER_LIBRARIES, 'socket.io-client', 'pnpm'],
    },
    'packages/core': { entry: ['vitest.mutants.config.js'] },
    'packages/games': { entry: ['scripts/*.ts'] },
    'apps/server': {
      ignore: ['bench/peer/**'],
      ignoreBinaries: ['apt-get', 'prlimit', 'redis-server'],
      entry: ['src/{main,index}.ts', 'bench/beats.js', 'bench/probe.js'],
      vitest: { config: ['vitest*.config.js'] },
    },
    'apps/web': {
      // The command is compiled into this package, which therefore installs its libraries.
      ignoreDependencies: [
        '@parlour/server',
        // The site copies its build, which this puts first.
        '@parlour/stories',
        ...SERVER_LIBRARIES,
      ],
      // The benchmark copies this folder elsewhere, and installs its dependencies there.
      ignore: ['bench/peers/**'],
      playwright,
      entry: [
        'src/entry/mount.tsx',
        'src/entry/render.tsx',
        'src/features/reports/zip.ts',
        'service-worker/sw.ts',
        'e2e/support/pseudo.config.js',
        'test/no-workers.ts',
        'bench/*.js',
        'bench/baselines/hydrate.js',
      ],
    },
    // This app is completed by the manual's examples, and installs its own dependencies.
    tests: {
      playwright,
      ignore: ['install/app/**'],
      // The stories' snippets import it.
      ignoreDependencies: ['@parlour/games'],
    },
  },
};
