import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import sirv from 'sirv';

/** Builds the portal into a folder of its own, with Vite's command-line flags. English is enough. */
export async function buildPortal(folder, flags, env = {}) {
  const vite = new URL('bin/vite.js', import.meta.resolve('vite/package.json')).pathname;
  await promisify(execFile)(process.execPath, [vite, 'build', '--outDir', folder, ...flags], {
    // A test that imports the build's list of pages runs Vite, which sets NODE_ENV to development.
    env: { ...process.env, NODE_ENV: 'production', PARLOUR_LANGUAGES: 'en', ...env },
  });
}

/** A plain static host on loopback, with no rewrite rules, whose folder can be swapped. */
export async function hostSite(folder) {
  let files = sirv(folder, { dev: true });
  let faults = {};
  const server = createServer((request, response) => {
    const fault = faults[request.url];
    if (!fault) return files(request, response);
    const { status = 200, headers, body } = fault;
    return response.writeHead(status, { 'Content-Type': 'text/html', ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** `wrongAnswers` gives the addresses that are answered with HTML instead of their files. */
    publish(release, wrongAnswers = {}) {
      files = sirv(release, { dev: true });
      faults = wrongAnswers;
    },
    /** Goes away for real: Playwright's offline switch does not reach a service worker. */
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
