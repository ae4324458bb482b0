import { execFile } from 'node:child_process';
import { resolve } from 'node:path';

export const CHECKOUT = resolve(import.meta.dirname, '../..');

/** Runs a command and gives what it printed. A failure throws, with all of its output. */
export function run(command, args, options = {}) {
  const shell = process.platform === 'win32' && command !== process.execPath;
  return new Promise((done, fail) => {
    execFile(command, args, { shell, maxBuffer: 2 ** 26, ...options }, (error, stdout) =>
      error ? fail(new Error(`${error.message}\n${stdout}`)) : done(stdout),
    );
  });
}
