import { existsSync, readFileSync, statSync } from 'node:fs';
import type {
  IncomingMessage,
  OutgoingHttpHeaders,
  RequestListener,
  ServerResponse,
} from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

// Vite puts a hash of its content in the name of every file in these folders.
const HASHED = /^\/(stories\/|embed\/)?assets\//;

function readIfThere(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

/** The path that the portal in a folder was built for, as its home page tells it. */
export function basePathOf(dir: string): string | undefined {
  const home = readIfThere(join(dir, 'index.html'));
  return home && (/ src="(\/(?:[^"]*\/)?)assets\/[^"/]+\.js"/.exec(home)?.[1] ?? '/');
}

/** Gives `basePathOf(dir)`, reading the home page again only after a rebuild has replaced it. */
function cachedBasePath(dir: string): () => string | undefined {
  let cached: { version: string; base: string | undefined } | undefined;
  return () => {
    const stats = statSync(join(dir, 'index.html'), { throwIfNoEntry: false });
    const version = `${stats?.ctimeMs} ${stats?.size}`;
    if (cached?.version !== version) cached = { version, base: basePathOf(dir) };
    return cached.base;
  };
}

export function sendText(
  response: ServerResponse,
  status: number,
  text: string,
  headers: OutgoingHttpHeaders = {},
): void {
  response.writeHead(status, { 'Content-Type': 'text/plain;charset=utf-8', ...headers }).end(text);
}

function parseUrl(target = '/'): { path: string; query: string } | undefined {
  try {
    // Joined, not resolved, and with single slashes: "//word" must never be read as a domain.
    const url = new URL(`http://localhost/${target}`);
    const path = url.pathname.replaceAll(/\/+/g, '/');
    return decodeURIComponent(path).includes('\0') ? undefined : { path, query: url.search };
  } catch {
    return undefined;
  }
}

/** A listener for `http.createServer` that serves the built portal in a folder. */
export function portalHandler(dir: string): RequestListener {
  const basePath = cachedBasePath(dir);
  const files = sirv(dir, {
    // Looks on the disk at each request, so that a rebuild needs no restart.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    extensions: [],
    setHeaders(response, path) {
      if (HASHED.test(path)) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });

  function route(request: IncomingMessage, response: ServerResponse): void {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response, 405, 'Parlour only serves files.', { Allow: 'GET, HEAD' });
    }
    const address = parseUrl(request.url);
    if (!address) return sendText(response, 400, 'That address is malformed.');
    const base = basePath();
    if (!base) return sendText(response, 503, 'Parlour is being rebuilt.', { 'Retry-After': '2' });

    const { path, query } = address;
    // Not permanent: a browser would remember it for whatever uses this port next.
    const redirect = (to: string): void =>
      sendText(response, 302, `See ${to}`, { Location: to + query });
    const notFound = (): void => {
      const language = /^[a-z]{2}(?=\/)/.exec(path.slice(base.length))?.[0] ?? '';
      const page =
        readIfThere(join(dir, language, '404.html')) ??
        readIfThere(join(dir, '404.html')) ??
        'Not found.';
      sendText(response, 404, page, { 'Content-Type': 'text/html;charset=utf-8' });
    };
    if (!path.startsWith(base)) {
      return path === '/' || `${path}/` === base ? redirect(base) : notFound();
    }

    const file = path.slice(base.length - 1);
    if (!file.endsWith('/') && existsSync(join(dir, file, 'index.html'))) {
      return redirect(`${path}/`);
    }
    // Another site's page loads these as modules, which a browser allows only with this header.
    if (file.startsWith('/embed/')) response.setHeader('Access-Control-Allow-Origin', '*');
    request.url = file.endsWith('/') ? `${file}index.html` : file;
    // Every file is small, and a range of a compressed copy would be of no use.
    delete request.headers.range;
    return files(request, response, notFound);
  }

  return (request, response) => {
    response.setHeader('Cache-Control', 'no-cache').setHeader('X-Content-Type-Options', 'nosniff');
    // A rebuild can remove a file between finding it and reading it.
    response.on('pipe', (source) => {
      source.on('error', () => response.destroy());
      response.on('close', () => source.destroy());
    });
    try {
      route(request, response);
    } catch {
      response.destroy();
    }
  };
}
