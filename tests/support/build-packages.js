import { CHECKOUT, run } from './run.js';

/** These tests read what the packages ship, so it must be up to date. */
export default async function buildPackages() {
  const args = [
    'scripts/turbo.js',
    'run',
    'build',
    '--filter=./packages/*',
    '--filter=@parlour/server',
  ];
  await run(process.execPath, args, { cwd: CHECKOUT });
}
