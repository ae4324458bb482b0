// Installs the workspace if need be, then runs the pnpm that package.json names with this script's
// arguments. Nobody needs a global pnpm, and once all is installed nothing here uses the network.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const PNPM = join(ROOT, 'node_modules/pnpm/bin/pnpm.cjs');
/** Says what was last installed, and where. */
const STAMP = join(ROOT, 'node_modules/.parlour-installed');

function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** npx asks the registry each time that it runs, so it is used only to install. */
function install() {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const flags = ['--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  // On Windows npx is a batch file, which only a shell can run.
  const shell = process.platform === 'win32';
  run('npx', ['--yes', packageManager, 'install', ...flags], { shell, cwd: ROOT });
}

const wanted = createHash('sha256')
  .update(readFileSync(join(ROOT, 'pnpm-lock.yaml')))
  .update([ROOT, process.platform, process.arch].join())
  .digest('hex');

if (!existsSync(PNPM) || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  install();
  writeFileSync(STAMP, wanted);
}
process.env.PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH;
run(process.execPath, [PNPM, ...process.argv.slice(2)]);
