import { isLoopback, networkUrls, urlOf, type Listening } from './addresses.ts';

/** What to print once listening. `rooms` says where rooms are kept, or why there are none. */
export function welcome(listening: Listening, rooms: string): string {
  const { address } = listening;
  const here = ['0.0.0.0', '::', '127.0.0.1'].includes(address) ? 'localhost' : address;
  const lines = [`Parlour is at ${urlOf(listening, here)}`];

  if (listening.publicUrl) {
    lines.push(`Players are sent to ${listening.publicUrl}`);
  } else if (isLoopback(address)) {
    lines.push('Only this computer can open it. For a classroom, add --host 0.0.0.0');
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
