import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Starts a `parlour` command on a free port. Gives the address that it printed, and a way to stop. */
export function serve(command, args = []) {
  const data = mkdtempSync(join(tmpdir(), 'parlour-rooms-'));
  const server = spawn(process.execPath, [command, '--port', '0', '--data', data, ...args]);
  server.on('close', () => rmSync(data, { recursive: true, force: true }));
  let complaint = '';
  server.stderr.on('data', (text) => (complaint += text));
  return new Promise((resolve, reject) => {
    server.on('close', () => reject(new Error(`The server stopped. ${complaint}`)));
    server.stdout.once('data', (text) => {
      resolve({ url: /http:\S+/.exec(text)[0], stop: (signal) => server.kill(signal) });
    });
  });
}
