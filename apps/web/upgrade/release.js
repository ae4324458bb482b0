import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Builds a release from git history in an empty folder, and gives the folder to serve. */
export function buildRelease(commit, folder) {
  const shell = process.platform === 'win32';
  // Importing through Vite sets NODE_ENV, which would make this a development build.
  const env = { ...process.env, NODE_ENV: undefined };
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, shell, stdio: 'pipe' });
  run('git', 'clone', '--quiet', '--no-checkout', join(import.meta.dirname, '../../..'), '.');
  try {
    run('git', 'checkout', '--quiet', commit);
  } catch (cause) {
    throw new Error(`This clone lacks commit ${commit}. Run "git fetch --unshallow".`, { cause });
  }
  run('pnpm', 'install', '--frozen-lockfile', '--prefer-offline');
  run('pnpm', '--filter', '@parlour/web', 'build');
  return join(folder, 'apps/web/dist');
}
