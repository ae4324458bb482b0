import { execSync } from 'node:child_process';
import { findCommand } from '../../../../scripts/find-browser.js';

export default function installRedis() {
  if (findCommand(['redis-server'])) return;
  if (process.getuid?.() !== 0 || !findCommand(['apt-get'])) {
    throw new Error(
      'These tests start a Redis of their own. Install redis-server and put it on the PATH.',
    );
  }
  const install =
    'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends redis-server';
  execSync(`apt-get update -qq && ${install}`, { stdio: 'inherit' });
}
