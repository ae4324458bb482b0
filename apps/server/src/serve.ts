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
import { createRoomServer, type RoomService } from './room-server.ts';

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

  // A server that was set up for a network or a proxy has no use for the link, and so makes none.
  const isPrivate = isLoopback(address) && !options.publicUrl && !options.trustProxy;
  const owner = isPrivate && options.rooms ? new Owner(http, listening) : undefined;
  const site = { listening, owner };

  let rooms: RoomService | undefined;
  let failure = new Error('still starting');
  const storeFailure = async (): Promise<Error | undefined> =>
    rooms ? rooms.storeFailure() : failure;
  const files = portalHandler(options.dir);
  const api = apiHandler({ options, site, rooms: () => rooms, storeFailure });
  http.on('request', (request, response) => {
    if (!isOwnHost(request, options)) sendText(response, 403, WRONG_HOST);
    else if (!api(request, response)) files(request, response);
  });

  try {
    const store = options.redis ?? options.data;
    if (options.rooms) rooms = await createRoomServer({ ...options, store, path: base, site });
  } catch (error) {
    failure = error as Error;
  }
  rooms?.attach(http);

  return {
    listening,
    ownerUrl: owner?.url,
    roomsNote: describeStore(options, await storeFailure()),
    async close() {
      http.close();
      await rooms?.close();
      http.closeAllConnections();
    },
  };
}
