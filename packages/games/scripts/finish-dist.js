// Turns what tsc wrote into plain modules that any bundler, and Node, can load.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build, runnerImport } from 'vite';

const load = async (file) => (await runnerImport(join(import.meta.dirname, file))).module;
const { compileCatalogue, fillCatalogueNames, importCatalogues, readLocale } =
  await load('compile-messages.ts');
const { joinedMessages, joinedStyles, separateStyles } = await load('joined-files.ts');
const { LANGUAGES } = await load('../src/locales/index.ts');

function rewrite(folder, pattern, change) {
  for (const name of readdirSync(folder, { recursive: true }).filter((n) => pattern.test(n))) {
    const file = join(folder, name);
    writeFileSync(file, change(readFileSync(file, 'utf8'), file));
  }
}

// Each English catalogue becomes a module, so that an app's bundle takes only those that it uses.
const moduleOf = (name) => `dist/locales/en/${name.replaceAll('/', '.')}.js`;
const types = [];
mkdirSync('dist/locales/en');
for (const [name, messages] of Object.entries(readLocale('src/locales', 'en'))) {
  const compiled = compileCatalogue(messages);
  writeFileSync(moduleOf(name), `export default ${JSON.stringify(compiled)};\n`);
  const keys = Object.entries(compiled).map(([key, message]) => {
    const english = `    /** ${messages[key].replaceAll('*/', '* /')} */\n`;
    return `${english}    '${key}': ${typeof message === 'string' ? 'string' : 'unknown[]'};\n`;
  });
  types.push(`  '${name}': {\n${keys.join('')}  };`);
}
rmSync('dist/locales/en.json');
writeFileSync(
  'dist/locales/en.d.ts',
  `declare const english: {\n${types.join('\n')}\n};\nexport default english;\n`,
);

const icons = new Set();
rewrite('dist', /\.(js|ts)$/, (code, file) => {
  const pathTo = (target) => `./${relative(dirname(file), target).replaceAll('\\', '/')}`;
  const withMessages = () =>
    importCatalogues(fillCatalogueNames(code, 'src/locales'), (name) => pathTo(moduleOf(name)));
  const plain = (file.endsWith('.js') ? withMessages() : code)
    .replaceAll(/^import \{(.*)\} from ['"]lucide-react['"]/gm, (_, names) => {
      for (const name of names.split(',')) icons.add(name.trim().split(' ')[0]);
      return `import {${names}} from '${pathTo('dist/icons.js')}'`;
    })
    .replaceAll(/^import ['"].*\.css['"];\n/gm, '')
    .replaceAll(/\/en\.json(?=['"])/g, '/en.js');
  const usesReact = file.endsWith('.js') && /from ['"]react/.test(code);
  return usesReact ? `'use client';\n${plain}` : plain;
});

// The icons' package is over 40 MB, so the few that are used come with the games instead.
const entry = resolve('dist/icons.js');
const licence = readFileSync('node_modules/lucide-react/LICENSE', 'utf8');
writeFileSync(entry, `export { ${[...icons].join(', ')} } from 'lucide-react';`);
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    minify: false,
    lib: { entry, formats: ['es'] },
    rolldownOptions: { external: /^react($|\/)/, treeshake: { propertyReadSideEffects: false } },
  },
});
// Marked as pure, so that an app's bundle keeps only the icons of its games.
const iconCode = output[0].code.replaceAll(
  '= createLucideIcon(',
  '= /* @__PURE__ */ createLucideIcon(',
);
writeFileSync(entry, `'use client';\n/* Icons from Lucide.\n\n${licence}*/\n${iconCode}`);

mkdirSync('dist/messages');
for (const language of Object.keys(LANGUAGES)) {
  const types = `import type { Messages } from '../kit/text.js';\n/** Every game's words in this language, for the \`messages\` prop. */\nexport declare const messages: Messages;\n`;
  writeFileSync(`dist/messages/${language}.js`, joinedMessages('..', language));
  writeFileSync(`dist/messages/${language}.d.ts`, types);
}
writeFileSync('dist/styles.css', joinedStyles('..'));
for (const [folder, css] of separateStyles('..')) writeFileSync(`dist/${folder}/styles.css`, css);

// A git install is one package, in which the other libraries are parlour/core and parlour/ui.
rmSync('dist-git', { recursive: true, force: true });
cpSync('dist', 'dist-git', { recursive: true });
rewrite('dist-git', /\.(js|ts)$/, (code) => code.replaceAll(/(['"])@parlour\//g, '$1parlour/'));
