import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { transformWithOxc, type Plugin, type ResolvedConfig } from 'vite';

/** Not needed for play: the stories, compressed copies, and pictures that only other apps show. */
const LEFT_OUT = /^stories\/|^sw\.js$|^preview\.png$|\.(gz|br)$/;

async function writeWorker({ root, build }: ResolvedConfig): Promise<void> {
  const dist = resolve(root, build.outDir);
  const files = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => relative(dist, join(item.parentPath, item.name)).replaceAll('\\', '/'))
    .filter((file) => !LEFT_OUT.test(file))
    .sort((a, b) => a.localeCompare(b, 'en'));

  const source = join(root, 'service-worker/sw.ts');
  const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source);
  const hash = createHash('sha256').update(code);
  for (const file of files) hash.update(file).update(readFileSync(join(dist, file)));

  const release = {
    digest: hash.digest('hex').slice(0, 16),
    paths: files.map((file) => file.replace(/index\.html$/, '')),
  };
  writeFileSync(join(dist, 'sw.js'), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

/** Writes sw.js with the list of this build's files. It must come after the pages are written. */
export function serviceWorker(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'parlour:service-worker',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    configResolved: (resolved) => void (config = resolved),
    writeBundle: { sequential: true, handler: () => writeWorker(config) },
  };
}
