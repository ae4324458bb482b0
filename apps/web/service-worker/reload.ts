import { ask, reaches, within } from './protocol.ts';

const CHECK_MS = 1500;
const DOWNLOAD_MS = 8000;

/** Most browsers mark a reload by how it may use their cache. In WebKit the one sign is its address. */
export async function isReload(event: FetchEvent, clients: Clients): Promise<boolean> {
  const { cache, url } = event.request;
  if (cache === 'no-cache' || cache === 'reload') return true;
  const [address] = url.split('#');
  return (await clients.matchAll()).some(
    (client) => client.id !== event.resultingClientId && client.url.split('#')[0] === address,
  );
}

/** Looks for a new release, and gives its digest once it is stored whole. It does not wait long. */
export async function newRelease(
  registration: ServiceWorkerRegistration,
): Promise<string | undefined> {
  await within(
    CHECK_MS,
    registration.update().catch(() => undefined),
  );
  const worker = registration.installing ?? registration.waiting;
  if (!worker || !(await within(DOWNLOAD_MS, reaches(worker, 'installed')))) return undefined;
  return within(CHECK_MS, ask(worker, 'release'));
}
