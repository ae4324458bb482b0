import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback, type Listening } from './addresses.ts';
import { apiHandler } from './api.ts';
import { isOwnHost } from './client-identity.ts';
import { describeStore, WRONG_HOST } from './messages.ts';
import type { Options } from './options.ts';
import { basePathOf, portalHandler, sendText } from './portal-handler.ts';
import { reportFailure } from './output.ts';
import { Owner } from './owner.ts';
import { startRooms, type RoomService } from './rooms/service.ts';

export interface RunningServer {
  readonly listening: Listening;
  /** Where rooms are kept, or why there are none. */
  readonly roomsNote: string;
  /** The link that lets whoever has it open the server to the local network. */
  readonly ownerUrl?: string;
  /** Finishes pending writes, then disconnects every client. They reconnect by themselves. */
  close(this: void): Promise<void>;
}

/** Serves the portal, and rooms if they can be stored. It rejects only if it cannot listen. */
export async function serve(options: Options): Promise<RunningServer> {
  const http = createServer();
  await once(http.listen(options.port, options.host), 'listening');
  // Such as running out of file handles, which is temporary.
  http.on('error', (error) => reportFailure(error.message));
  const { address, port } = http.address() as AddressInfo;
  const base = basePathOf(options.dir) ?? '/';
  const listening = {
    address,
    port,
    base,
    publicUrl: options.publicUrl,
    interfaces: networkInterfaces,
  };

  // A server that was set up for a network or a proxy has no use for the link, and so prints none.
  const isPrivate = isLoopback(address) && !options.publicUrl && !options.trustProxy;
  const owner = isPrivate && options.rooms ? new Owner(http, listening) : undefined;

  let kept: RoomService | undefined;
  let failure = new Error('still starting');
  const storeFailure = async (): Promise<Error | undefined> =>
    kept ? kept.cache.store.check().then(() => undefined, asError) : failure;
  const storeProblem = async (): Promise<string | undefined> => (await storeFailure())?.message;
  const files = portalHandler(options.dir);
  const api = apiHandler({ options, listening, owner, kept: () => kept, storeProblem });
  http.on('request', (request, response) => {
    if (!isOwnHost(request, options)) sendText(response, 403, WRONG_HOST);
    else if (!api(request, response)) files(request, response);
  });

  try {
    if (options.rooms) kept = await startRooms(options);
  } catch (error) {
    failure = asError(error);
  }
  kept?.attach(http, base);

  return {
    listening,
    ownerUrl: owner?.url,
    roomsNote: describeStore(options, await storeFailure()),
    async close() {
      http.close();
      await kept?.finish();
      http.closeAllConnections();
      await kept?.cache.store.close();
    },
  };
}

const asError = (error: unknown): Error => error as Error;
