const EVERY_ADDRESS = new Set(['0.0.0.0', '::']);

const isLoopback = (address) => address === '::1' || address.startsWith('127.');

function networkAddresses(interfaces) {
  return Object.values(interfaces)
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** What to print once listening. `getInterfaces` is `os.networkInterfaces`. */
export function welcome({ address, port }, base, getInterfaces) {
  const url = (host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}${base}`;
  const everywhere = EVERY_ADDRESS.has(address);
  const here = everywhere || address === '127.0.0.1' ? 'localhost' : address;
  const lines = [`Parlour is at ${url(here)}`];

  if (isLoopback(address)) {
    lines.push('Only this computer can open it. For a classroom, add --host 0.0.0.0');
  } else {
    const shared = everywhere ? networkAddresses(getInterfaces()) : [address];
    lines.push(
      shared.length > 0
        ? 'Other devices on the same network can open:'
        : 'This computer is not on a network, so no other device can open it yet.',
      ...shared.map((host) => `  ${url(host)}`),
    );
  }
  return [...lines, 'Press Ctrl+C to stop.'].join('\n');
}

/** Why the server could not start, and what to try. */
export function listenProblem(error, { host, port }) {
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
