import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Version 0.1.0. */
const COMMIT = 'c14783d';

/** Builds the release from git history in an empty folder, and gives the folder to serve. */
export function buildRelease(folder) {
  const shell = process.platform === 'win32';
  // Importing through Vite sets NODE_ENV, which would make this a development build.
  const env = { ...process.env, NODE_ENV: undefined };
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: folder, env, shell, stdio: 'pipe' });
  run('git', 'clone', '--quiet', '--no-checkout', join(import.meta.dirname, '../../..'), '.');
  try {
    run('git', 'checkout', '--quiet', COMMIT);
  } catch (cause) {
    throw new Error(`This clone lacks commit ${COMMIT}. Run "git fetch --unshallow".`, { cause });
  }
  run('pnpm', 'install', '--frozen-lockfile', '--prefer-offline');
  run('pnpm', '--filter', '@parlour/web', 'build');
  return join(folder, 'apps/web/dist');
}
