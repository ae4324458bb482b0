import { isLoopback, networkUrls, ownUrl, type Listening } from './addresses.ts';
import type { Options } from './options.ts';
import { MissingBinary, placeOf } from './store/open.ts';

export const WRONG_HOST = `Parlour does not answer to this name. If the server is yours, give it this address with --public-url, as in:

  parlour --public-url https://games.example.org/
`;

function remedyFor(failure: Error, { redis }: Options): string {
  if (redis) return 'Parlour will keep trying.';
  if (failure instanceof MissingBinary)
    return 'Install Parlour again on this computer, with its optional dependencies, or use --redis.';
  // These come from the folder itself.
  if ('syscall' in failure) return 'Choose another folder with --data.';
  return 'Free some space; or move rooms.mdb away and restore a backup. Then start Parlour again.';
}

/** Where rooms are kept, or why there are none. */
export function describeStore(options: Options, failure: Error | undefined): string {
  if (!options.rooms) return 'Rooms are switched off.';
  const place = placeOf(options);
  if (!failure) return `Rooms are kept in ${place}`;
  return `Rooms cannot be stored in ${place} (${failure.message}). The games still work. ${remedyFor(failure, options)}`;
}

/** What to print once listening. `rooms` says where rooms are kept, or why there are none. */
export function welcome(listening: Listening, rooms: string, ownerUrl?: string): string {
  const { address } = listening;
  const lines = [`Parlour is at ${ownUrl(listening)}`];

  if (listening.publicUrl) {
    lines.push(`Players are sent to ${listening.publicUrl}`);
  } else if (isLoopback(address)) {
    lines.push('Only this computer can open it.');
    if (ownerUrl)
      lines.push(
        'To let phones join, host a room from this link, which is for you alone:',
        `  ${ownerUrl}`,
      );
    else lines.push('To let other devices in, use --host 0.0.0.0.');
  } else {
    const shared = networkUrls(listening);
    lines.push(
      shared.length > 0
        ? 'Other devices on the same network can open:'
        : 'This computer is not on a network, so no other device can open it yet.',
      ...shared.map((url) => `  ${url}`),
    );
  }
  return [...lines, rooms, 'Press Ctrl+C to stop.'].join('\n');
}

/** Why the server could not start, and what to try. */
export function listenProblem(
  error: NodeJS.ErrnoException,
  { host, port }: { host: string; port: number },
): string {
  switch (error.code) {
    case 'EADDRINUSE': {
      const other = port === 65535 ? port - 1 : port + 1;
      return `Port ${port} is already in use. Stop what is using it, or try --port ${other}.`;
    }
    case 'EACCES':
      return `You are not allowed to use port ${port}. Try one above 1023, such as --port 8080.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. For a classroom, use --host 0.0.0.0.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${error.message}`;
  }
}
