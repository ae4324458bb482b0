import { spawn } from 'node:child_process';

/** Starts a `parlour` command on a free port. Gives the address that it printed, and a way to stop. */
export function serve(command, args = []) {
  const server = spawn(process.execPath, [command, '--port', '0', ...args]);
  let complaint = '';
  server.stderr.on('data', (text) => (complaint += text));
  return new Promise((resolve, reject) => {
    server.on('close', () => reject(new Error(`The server stopped. ${complaint}`)));
    server.stdout.once('data', (text) => {
      resolve({ url: /http:\S+/.exec(text)[0], stop: () => server.kill() });
    });
  });
}
