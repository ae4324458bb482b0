// Turns what tsc wrote into plain modules that any bundler, and Node, can load.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { runnerImport } from 'vite';

const load = async (file) => (await runnerImport(join(import.meta.dirname, file))).module;
const { compileCatalogue, importCatalogues, readLocale } = await load('compile-messages.ts');
const { joinedMessages, joinedStyles } = await load('joined-files.ts');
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
  writeFileSync(moduleOf(name), `export default ${JSON.stringify(compileCatalogue(messages))};\n`);
  types.push(`  '${name}': Record<'${Object.keys(messages).join("' | '")}', string>;`);
}
rmSync('dist/locales/en.json');
writeFileSync(
  'dist/locales/en.d.ts',
  `declare const english: {\n${types.join('\n')}\n};\nexport default english;\n`,
);

rewrite('dist', /\.(js|ts)$/, (code, file) => {
  const from = (name) => `./${relative(dirname(file), moduleOf(name)).replaceAll('\\', '/')}`;
  const plain = (file.endsWith('.js') ? importCatalogues(code, from) : code)
    .replaceAll(/^import ['"].*\.css['"];\n/gm, '')
    .replaceAll(/\/en\.json(?=['"])/g, '/en.js');
  const usesReact = file.endsWith('.js') && /from ['"]react/.test(code);
  return usesReact ? `'use client';\n${plain}` : plain;
});

mkdirSync('dist/messages');
for (const language of Object.keys(LANGUAGES)) {
  const types = `import type { Messages } from '../kit/text.js';\n/** Every game's words in this language, for the \`messages\` prop. */\nexport declare const messages: Messages;\n`;
  writeFileSync(`dist/messages/${language}.js`, joinedMessages('..', language));
  writeFileSync(`dist/messages/${language}.d.ts`, types);
}
writeFileSync('dist/styles.css', joinedStyles('..'));

// A git install is one package, in which the other libraries are parlour/core and parlour/ui.
rmSync('dist-git', { recursive: true, force: true });
cpSync('dist', 'dist-git', { recursive: true });
rewrite('dist-git', /\.(js|ts)$/, (code) => code.replaceAll(/(['"])@parlour\//g, '$1parlour/'));
