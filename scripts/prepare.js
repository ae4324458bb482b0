// npm builds a git dependency by running `prepare`, and nothing else. pnpm runs `prepare` on every
// install in the checkout as well, where a build is not wanted, and builds by `prepack` instead.
import { spawnSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { status } = spawnSync('npm run prepack', { shell: true, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
