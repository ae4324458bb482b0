import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { CHECKOUT, run } from './run.js';

export async function publintMessages(tarball) {
  const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
  return (await publint({ pack, strict: true })).messages;
}

/** It rejects if an ES module's types are wrong. A failure under node10 is only in the report. */
export const attwReport = (tarball, entryPoints) =>
  run('pnpm', ['run', 'attw', tarball, '--entrypoints', ...entryPoints], {
    cwd: join(CHECKOUT, 'tests'),
  });
