// `npm start`: builds the site, then runs the `parlour` command in this same process.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');

/** npm, and the shell that it may have put between. Linux's shell stays, and passes on no signal. */
function starters() {
  const stat = `/proc/${process.ppid}/stat`;
  const npm = existsSync(stat) && /\((?:da)?sh\) \S (\d+)/.exec(readFileSync(stat, 'utf8'))?.[1];
  return npm ? [process.ppid, Number(npm)] : [process.ppid];
}

function hasEnded(pid) {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

const watched = process.env.npm_lifecycle_event === 'start' ? starters() : [];
const build = ['scripts/pnpm.js', 'exec', 'node', 'scripts/turbo.js', 'run', 'site'];
// The build prints to stderr, so that stdout holds only the server's log.
const { status } = spawnSync(process.execPath, build, { cwd: ROOT, stdio: ['ignore', 2, 2] });
if (status !== 0) process.exit(status ?? 1);

const watch = setInterval(() => {
  if (!watched.some(hasEnded)) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 250).unref();
await import('../apps/web/bin/parlour.js');
