import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { examplesOf, PACKAGE_PAGES, writeExample } from '../support/examples.js';
import { CHECKOUT, run } from '../support/run.js';

const TOOLS = ['vite', 'typescript', '@types/node', '@types/react', '@types/react-dom'];
const LIBRARIES = ['react', 'react-dom', 'framer-motion', 'zustand'];

const compilerOptions = {
  strict: true,
  noUncheckedIndexedAccess: true,
  checkJs: true,
  noEmit: true,
  jsx: 'react-jsx',
  target: 'es2023',
  module: 'preserve',
  types: ['node', 'vite/client'],
};

/** An outsider's shell has neither the checkout's commands nor the settings of the running script. */
function outsiderEnv() {
  const own = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|node_path$|force_color$)/i.test(name),
  );
  return { ...Object.fromEntries(own), NO_COLOR: '1' };
}

function pinned(names) {
  const versions = ['package.json', 'apps/web/package.json'].map(
    (file) => JSON.parse(readFileSync(join(CHECKOUT, file), 'utf8')).devDependencies,
  );
  return names.map((name) => `${name}@${versions.find((some) => some[name])[name]}`);
}

/**
 * The two ways to install: what to hand to npm, and where each puts the libraries and the command.
 * `home` is the package that holds the command, and `entryPoints` has one of each kind that it exports.
 */
export const SOURCES = {
  tarballs: {
    scope: '@parlour/',
    home: '@parlour/web',
    entryPoints: [],
    command: 'node_modules/@parlour/web/bin/parlour.js',
    async specifiers(scratch) {
      const folder = join(scratch, 'tarballs');
      const everyPackage = [
        '--filter',
        './packages/*',
        '--filter',
        '@parlour/server',
        '--filter',
        '@parlour/web',
      ];
      await run('pnpm', [...everyPackage, 'pack', '--pack-destination', folder], { cwd: CHECKOUT });
      return readdirSync(folder).map((file) => join(folder, file));
    },
  },
  git: {
    scope: 'parlour/',
    home: 'parlour',
    entryPoints: [
      'core',
      'core/word',
      'ui',
      'games',
      'games/word',
      'games/word/recap',
      'games/word/review',
      'games/messages/es',
      'server',
    ].map((subpath) => `./${subpath}`),
    command: 'node_modules/parlour/apps/web/bin/parlour.js',
    async specifiers() {
      const commit = await run('git', ['rev-parse', 'HEAD'], { cwd: CHECKOUT });
      return [`git+${pathToFileURL(CHECKOUT).href}#${commit.trim()}`];
    },
  },
};

export const examples = PACKAGE_PAGES.flatMap(examplesOf);

/** Makes a Vite app from the manual's examples in an empty folder, and installs Parlour with npm. */
export async function freshApp(scratch, { scope, specifiers }) {
  const folder = join(scratch, 'app');
  const inApp = (command, ...args) => run(command, args, { cwd: folder, env: outsiderEnv() });
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const wanted = [...(await specifiers(scratch)), ...pinned([...TOOLS, ...LIBRARIES])];
  await inApp('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...wanted);

  cpSync(join(import.meta.dirname, 'app'), folder, { recursive: true });
  const games = {
    file: 'src/games.jsx',
    code: readFileSync(join(folder, 'src/games.jsx'), 'utf8'),
  };
  for (const { file, code } of [...examples, games]) {
    writeExample(folder, { file, code: code.replaceAll("'@parlour/", `'${scope}`) });
  }
  const files = examples.map(({ file }) => file).filter((file) => !file.endsWith('.css'));
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  return { folder, inApp };
}
