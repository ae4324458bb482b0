import { fingerprint, isHashed, type Release } from './release.ts';

/** One release's files. Whatever is stored or read is first checked against its fingerprint. */
export interface ReleaseCache {
  /** The stored copy, if there is a right one. */
  read(path: string): Promise<Response | undefined>;
  /** The copy of a release that has just been installed, and so checked. */
  readFrom(digest: string, path: string): Promise<Response | undefined>;
  /** Stores a copy of a response, if it is the right file. */
  write(path: string, response: Response): Promise<boolean>;
  /** Fetches and stores a file. It gives the server's last answer, right or wrong. */
  download(path: string): Promise<{ response: Response; stored: boolean }>;
  /** Makes sure that a right copy is stored, downloading it only if no release has one. */
  keep(path: string): Promise<boolean>;
  /** Whether anything is stored for a path. It is quick, since it checks nothing. */
  has(path: string): Promise<boolean>;
  /** What any release has stored for a path, unchecked. */
  copies(path: string): Promise<Response[]>;
  deleteOtherReleases(): Promise<void>;
}

export function releaseCache(root: string, release: Release): ReleaseCache {
  // Caches belong to the origin, where there may be other sites, or another Parlour.
  const prefix = `parlour ${root} `;
  const ownName = prefix + release.digest;

  const names = async (): Promise<string[]> =>
    (await caches.keys().catch(() => [])).filter((name) => name.startsWith(prefix));

  const match = (path: string, cacheName = ownName): Promise<Response | undefined> =>
    caches.match(root + path, { cacheName, ignoreVary: true }).catch(() => undefined);

  async function isRight(path: string, response: Response): Promise<boolean> {
    const bytes = await response
      .clone()
      .arrayBuffer()
      .catch(() => undefined);
    return bytes !== undefined && (await fingerprint(path, bytes)) === release.files[path];
  }

  async function read(path: string): Promise<Response | undefined> {
    const response = await match(path);
    return response && (await isRight(path, response)) ? plain(response) : undefined;
  }

  async function write(path: string, response: Response): Promise<boolean> {
    if (!(await isRight(path, response))) return false;
    const copy = plain(response.clone());
    return caches
      .open(ownName)
      .then((cache) => cache.put(root + path, copy))
      .then(
        () => true,
        () => false,
      );
  }

  async function download(path: string): ReturnType<ReleaseCache['download']> {
    // The browser's own cache often has a hashed file, but may hold a server's wrong answer instead.
    if (isHashed(path)) {
      const response = await fetch(root + path);
      if (await write(path, response)) return { response, stored: true };
    }
    const response = await fetch(root + path, { cache: 'reload' });
    return { response, stored: await write(path, response) };
  }

  async function copies(path: string): Promise<Response[]> {
    const found = await Promise.all((await names()).map((name) => match(path, name)));
    return found.filter((response) => response !== undefined);
  }

  return {
    read,
    readFrom: (digest, path) => match(path, prefix + digest),
    write,
    download,
    copies,
    has: async (path) => (await match(path)) !== undefined,
    async keep(path) {
      if (await read(path)) return true;
      for (const copy of await copies(path)) if (await write(path, copy)) return true;
      return download(path).then(
        ({ stored }) => stored,
        () => false,
      );
    },
    async deleteOtherReleases() {
      const others = (await names()).filter((name) => name !== ownName);
      await Promise.all(others.map((name) => caches.delete(name)));
    },
  };
}

/** Servers send 404.html with status 404, and browsers refuse a page that was reached by a redirect. */
function plain(response: Response): Response {
  if (response.ok && !response.redirected) return response;
  return new Response(response.body, { headers: response.headers });
}
