import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build, normalizePath, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { describeRelease, isKept, type BuiltFile } from './release.ts';

async function workerCode({ root, build: { target } }: ResolvedConfig): Promise<string> {
  const lib = { entry: 'service-worker/sw.ts', name: 'worker', formats: ['iife' as const] };
  const [{ output }] = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { lib, target, write: false },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

function builtFiles(dist: string, workspace: string, bundle: Rolldown.OutputBundle): BuiltFile[] {
  return readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => normalizePath(relative(dist, join(item.parentPath, item.name))))
    .filter(isKept)
    .sort()
    .map((name) => {
      const bytes = readFileSync(join(dist, name));
      const made = bundle[name];
      if (made?.type !== 'chunk') return { name, bytes };
      const modules = made.moduleIds.map((id) => id.replace(workspace, ''));
      return { name, bytes, script: { isEntry: made.isEntry, modules, imports: made.imports } };
    });
}

async function writeWorker(config: ResolvedConfig, bundle: Rolldown.OutputBundle): Promise<void> {
  const dist = resolve(config.root, config.build.outDir);
  const workspace = normalizePath(resolve(config.root, '../..'));
  const code = await workerCode(config);
  const { release, pages } = await describeRelease(builtFiles(dist, workspace, bundle), code);
  for (const { name, bytes } of pages) writeFileSync(join(dist, name), bytes);
  writeFileSync(join(dist, 'sw.js'), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}

/** Writes sw.js with this build's files and their fingerprints. Nothing may change them after it. */
export function serviceWorker(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'parlour:service-worker',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    configResolved: (resolved) => void (config = resolved),
    writeBundle: { sequential: true, handler: (_, bundle) => writeWorker(config, bundle) },
  };
}
