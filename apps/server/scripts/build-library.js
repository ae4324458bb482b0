// Builds the library into lib/, once tsc has declared its types. The portal's build makes the command.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

// The entry's types refer to no other file of the server. Building empties the folder.
const types = readFileSync('lib/types/index.d.ts');
await build({
  // Core is the app's own copy, so that Parlour's games are recognised when the app passes them.
  build: { ssr: 'src/index.ts', outDir: 'lib', rolldownOptions: { external: /^@parlour\/core/ } },
});
writeFileSync('lib/index.d.ts', types);

// A git install is one package, in which core is parlour/core.
rmSync('dist-git', { recursive: true, force: true });
cpSync('lib', 'dist-git', { recursive: true });
for (const name of readdirSync('dist-git', { recursive: true }).filter((n) => /\.[jt]s$/.test(n))) {
  const file = join('dist-git', name);
  writeFileSync(file, readFileSync(file, 'utf8').replaceAll(/(['"])@parlour\//g, '$1parlour/'));
}
