// Installs the workspace, then runs the pnpm that package.json names with this script's arguments.
// npx fetches that pnpm and puts it on the PATH, so nobody needs a global one.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const manifest = new URL('../package.json', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(manifest, 'utf8'));
// On Windows npx is a batch file, which only a shell can run.
const shell = process.platform === 'win32';

function pnpm(args) {
  const words = ['--yes', packageManager, ...args].map((word) => (shell ? `"${word}"` : word));
  const { status, error } = spawnSync('npx', words, { shell, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false']);
pnpm(process.argv.slice(2));
