// Runs every fuzz test at length. `npm test` gives each of them far fewer inputs.
import { spawnSync } from 'node:child_process';

const env = { PARLOUR_FUZZ_RUNS: '100000', ...process.env };
const { status } = spawnSync('vitest run .fuzz.test.ts', { shell: true, stdio: 'inherit', env });
process.exitCode = status ?? 1;
