// Turns what tsc wrote into plain modules that any bundler, and Node, can load.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';

const load = async (file) => (await runnerImport(join(import.meta.dirname, file))).module;
const { compileCatalogue } = await load('compile-messages.ts');
const { gameLanguages, joinedMessages, joinedStyles } = await load('joined-files.ts');

function rewrite(folder, pattern, change) {
  for (const name of readdirSync(folder, { recursive: true }).filter((n) => pattern.test(n))) {
    const file = join(folder, name);
    writeFileSync(file, change(readFileSync(file, 'utf8'), file));
  }
}

for (const name of readdirSync('dist', { recursive: true }).filter((n) => n.endsWith('.json'))) {
  const file = join('dist', name);
  const compiled = compileCatalogue(readFileSync(file, 'utf8'));
  const keys = Object.keys(JSON.parse(compiled)).map((key) => JSON.stringify(key));
  const types = `declare const messages: Record<${keys.join(' | ')}, string>;\nexport default messages;\n`;
  writeFileSync(file.replace(/json$/, 'js'), `export default ${compiled};\n`);
  writeFileSync(file.replace(/json$/, 'd.ts'), types);
  rmSync(file);
}

rewrite('dist', /\.(js|ts)$/, (code, file) => {
  const plain = code
    .replaceAll(/^import ['"].*\.css['"];\n/gm, '')
    .replaceAll(/\/en\.json(?=['"])/g, '/en.js');
  const usesReact = file.endsWith('.js') && /from ['"]react/.test(code);
  return usesReact ? `'use client';\n${plain}` : plain;
});

mkdirSync('dist/messages');
for (const language of gameLanguages('..')) {
  const types = `import type { Messages } from '../kit/text.js';\n/** Every game's words in this language, for the \`messages\` prop. */\nexport declare const messages: Messages;\n`;
  writeFileSync(`dist/messages/${language}.js`, joinedMessages('..', language));
  writeFileSync(`dist/messages/${language}.d.ts`, types);
}
writeFileSync('dist/styles.css', joinedStyles('..'));

// A git install is one package, in which the other libraries are parlour/core and parlour/ui.
rmSync('dist-git', { recursive: true, force: true });
cpSync('dist', 'dist-git', { recursive: true });
rewrite('dist-git', /\.(js|ts)$/, (code) => code.replaceAll(/(['"])@parlour\//g, '$1parlour/'));
