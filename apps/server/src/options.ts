import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_LIMITS } from './limits.ts';

const DEFAULT_PORT = '4173';
const LOOPBACK = '127.0.0.1';

const FLAGS: Readonly<
  Record<string, { type: 'string' | 'boolean'; short?: string; example?: string }>
> = {
  port: { type: 'string', short: 'p', example: '8080' },
  host: { type: 'string', example: '0.0.0.0' },
  dir: { type: 'string', example: './dist' },
  data: { type: 'string', example: './rooms' },
  redis: { type: 'string', example: 'redis://localhost:6379' },
  'public-url': { type: 'string', example: 'https://games.example.org/' },
  'trust-proxy': { type: 'boolean' },
  'max-rooms': { type: 'string', example: '500' },
  'no-rooms': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export const HELP = `Usage: parlour [options]

Serves the Parlour games, and rooms to play them in, until you press Ctrl+C.

Options:
  -p, --port <number>       The port to use (default ${DEFAULT_PORT}; 0 picks a free one)
      --host <address>      The address to listen on (default ${LOOPBACK}: this computer only)
      --dir <folder>        Another build of the portal to serve
      --data <folder>       Where rooms are kept (default: your user's data folder)
      --redis <url>         Keep rooms in Redis, so that several processes can share them
      --public-url <url>    The address that players are told to open
      --trust-proxy         Take visitors' addresses from X-Forwarded-For
      --max-rooms <number>  The most rooms kept at once (default ${DEFAULT_LIMITS.rooms})
      --no-rooms            Serve the games alone
  -h, --help                Show this help
  -v, --version             Show the version

For a classroom, let other devices on the network join:
  parlour --host 0.0.0.0`;

export interface Options {
  readonly port: number;
  readonly host: string;
  readonly dir: string;
  readonly data: string;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly hostKey?: string;
  readonly trustProxy: boolean;
  readonly maxRooms: number;
  readonly rooms: boolean;
  readonly help: boolean;
  readonly version: boolean;
}

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number];

const hasScheme = (value: string, scheme: RegExp): boolean =>
  scheme.test(value) && URL.canParse(value);

function valueProblem(name: string, value: string): string | undefined {
  const { example } = FLAGS[name] ?? {};
  if (name === 'port' && !(/^\d+$/.test(value) && Number(value) <= 65535)) {
    return `The port must be a whole number from 0 to 65535, not "${value}".`;
  }
  if (name === 'max-rooms' && !/^[1-9]\d*$/.test(value)) {
    return `--max-rooms must be a whole number above 0, not "${value}".`;
  }
  const scheme = { redis: /^rediss?:\/\//i, 'public-url': /^https?:\/\//i }[name];
  // The value is not repeated, since it may hold a password.
  return scheme && !hasScheme(value, scheme)
    ? `--${name} needs an address such as ${example}.`
    : undefined;
}

function problemOf(token: Token): string | undefined {
  if (token.kind === 'option-terminator') return undefined;
  if (token.kind === 'positional') return `"${token.value}" is not an option.`;
  const { name, rawName, value, inlineValue } = token;
  const flag = Object.hasOwn(FLAGS, name) ? FLAGS[name] : undefined;
  if (!flag) return `There is no option ${rawName}.`;
  if (flag.type === 'boolean') return inlineValue ? `${rawName} takes no value.` : undefined;
  // An empty host would mean every address, which nobody should get by accident.
  if (!value?.trim() || value.startsWith('--')) {
    return `${rawName} needs a value, as in "${rawName} ${flag.example}".`;
  }
  return valueProblem(name, value);
}

/** Where this system keeps a user's application data. */
export function dataFolder(platform: string, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === 'win32')
    return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Parlour');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Parlour');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'parlour');
}

/** The command's options with their defaults filled in, or a `problem` that names the mistake. */
export function readOptions(
  given: readonly string[],
  portal: string,
): Options | { problem: string } {
  // pnpm passes on the "--" that npm swallows.
  const args = given.filter((arg) => arg !== '--');
  const { values, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const problem = tokens.map(problemOf).find(Boolean);
  if (problem) return { problem };
  if (values.data && values.redis)
    return { problem: 'Rooms are kept by --data or by --redis, not both.' };

  const text = (name: string): string | undefined => values[name] as string | undefined;
  const publicUrl = text('public-url');
  const url = publicUrl ? new URL(publicUrl) : undefined;
  return {
    port: Number(text('port') ?? DEFAULT_PORT),
    host: text('host') ?? LOOPBACK,
    dir: resolve(text('dir') ?? portal),
    data: resolve(text('data') ?? dataFolder(process.platform, process.env, homedir())),
    redis: text('redis'),
    publicUrl: url && url.origin + url.pathname.replace(/\/?$/, '/'),
    trustProxy: 'trust-proxy' in values,
    maxRooms: Number(text('max-rooms') ?? DEFAULT_LIMITS.rooms),
    rooms: !('no-rooms' in values),
    help: 'help' in values,
    version: 'version' in values,
  };
}
