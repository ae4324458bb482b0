import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DAY_MS, DEFAULT_LIMITS, MB, type Limits } from './limits.ts';

const DEFAULT_PORT = '4173';
const LOOPBACK = '127.0.0.1';
const MAX_KEEP_DAYS = 36_500;
const MIN_KEY_LENGTH = 8;

interface Flag {
  readonly type: 'string' | 'boolean';
  readonly short?: string;
  readonly example?: string;
  /** What is wrong with a value, to follow the flag's name. */
  problem?(value: string): string | false;
  /** Whether it is for one run, and so has no environment variable. */
  readonly isTypedOnly?: boolean;
}

const wholeNumber =
  (min: number, max = Infinity) =>
  (value: string): string | false => {
    const range = max === Infinity ? `above ${min - 1}` : `from ${min} to ${max}`;
    const isInRange = /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max;
    return !isInRange && `must be a whole number ${range}, not "${value}".`;
  };

/** The value is not repeated in the problem, since it may hold a password. */
const address = (scheme: RegExp, example: string): Flag => ({
  type: 'string',
  example,
  problem: (value) =>
    !(scheme.test(value) && URL.canParse(value)) && `needs an address such as ${example}.`,
});

const FLAGS: Readonly<Record<string, Flag>> = {
  port: { type: 'string', short: 'p', example: '8080', problem: wholeNumber(0, 65535) },
  host: { type: 'string', example: '0.0.0.0' },
  dir: { type: 'string', example: './dist' },
  data: { type: 'string', example: './rooms' },
  redis: address(/^rediss?:\/\//i, 'redis://localhost:6379'),
  'public-url': address(/^https?:\/\//i, 'https://games.example.org/'),
  'trust-proxy': { type: 'boolean' },
  'host-key': {
    type: 'string',
    example: 'words-of-your-own',
    problem: ({ length }) =>
      length < MIN_KEY_LENGTH && `needs at least ${MIN_KEY_LENGTH} characters.`,
  },
  'keep-days': { type: 'string', example: '90', problem: wholeNumber(1, MAX_KEEP_DAYS) },
  'max-rooms': { type: 'string', example: '500', problem: wholeNumber(1) },
  'max-storage': { type: 'string', example: '500', problem: wholeNumber(1) },
  'no-rooms': { type: 'boolean' },
  'no-open': { type: 'boolean' },
  force: { type: 'boolean', isTypedOnly: true },
  help: { type: 'boolean', short: 'h', isTypedOnly: true },
  version: { type: 'boolean', short: 'v', isTypedOnly: true },
};

/** What can be done to the store, and the one argument that each takes. */
const TASKS = { backup: 'file', restore: 'file', list: null, delete: 'code' } as const;

export type Task = keyof typeof TASKS;

export const HELP = `Usage: parlour [options]          Serve Parlour until you press Ctrl+C
       parlour backup <file>      Copy all that is kept, even while it runs
       parlour restore <file>     Bring a copy back, into either store
       parlour list               Show what is kept, with sizes
       parlour delete <code>      Delete one room, table, class or set of devices

Options:
  -p, --port <number>       The port to use (default ${DEFAULT_PORT}; 0 picks a free one)
      --host <address>      The address to listen on (default ${LOOPBACK}: this computer only)
      --dir <folder>        Another build of the portal to serve
      --data <folder>       Where things are kept (default: your user's data folder)
      --redis <url>         Keep them in Redis, so that several processes can share them
      --public-url <url>    The address that players open, if it has a domain name
      --trust-proxy         Take visitors' addresses from X-Forwarded-For
      --host-key <key>      Ask for this key to open a room, table or class, or link devices
      --keep-days <number>  How long unused things last (default ${DEFAULT_LIMITS.keepMs / DAY_MS}; most rooms ${DEFAULT_LIMITS.lifetimeMs / DAY_MS})
      --max-rooms <number>  The most rooms kept at once (default ${DEFAULT_LIMITS.rooms})
      --max-storage <MB>    The most kept in all (default ${DEFAULT_LIMITS.storageBytes / MB})
      --no-rooms            Serve the games alone, and keep nothing
      --no-open             Do not open the browser
      --force               Let restore or backup overwrite what is there
  -h, --help                Show this help
  -v, --version             Show the version

Each setting is also a variable: --public-url is PARLOUR_PUBLIC_URL. PORT works too.`;

export interface Options {
  /** What to do in place of serving. */
  readonly task?: { readonly name: Task; readonly argument: string };
  readonly port: number;
  readonly host: string;
  readonly dir: string;
  readonly data: string;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly hostKey?: string;
  readonly trustProxy: boolean;
  readonly limits: Limits;
  readonly rooms: boolean;
  readonly opensBrowser: boolean;
  readonly force: boolean;
  readonly help: boolean;
  readonly version: boolean;
}

/** A flag's value, and the name that it was given under. */
type Settings = Map<string, { readonly source: string; readonly value: string }>;

class Mistake extends Error {}

function fromVariables(env: NodeJS.ProcessEnv): Settings {
  const settings: Settings = new Map();
  for (const [name, { type, isTypedOnly }] of Object.entries(FLAGS)) {
    const variable = `PARLOUR_${name.toUpperCase().replaceAll('-', '_')}`;
    const source = name === 'port' && !env[variable] ? 'PORT' : variable;
    // An empty variable is how a compose file leaves one out.
    const value = env[source]?.trim();
    if (!value || isTypedOnly) continue;
    if (type === 'boolean' && /^(0|false|no|off)$/i.test(value)) continue;
    if (type === 'boolean' && !/^(1|true|yes|on)$/i.test(value))
      throw new Mistake(`${source} must be true or false, not "${value}".`);
    settings.set(name, { source, value });
  }
  return settings;
}

function fromArguments(args: readonly string[]): { settings: Settings; words: string[] } {
  const { tokens, positionals } = parseArgs({
    // pnpm passes on the "--" that npm swallows.
    args: args.filter((arg) => arg !== '--'),
    options: FLAGS,
    strict: false,
    tokens: true,
  });
  const settings: Settings = new Map();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value = '', inlineValue } = token;
    const flag = Object.hasOwn(FLAGS, name) ? FLAGS[name] : undefined;
    if (!flag) throw new Mistake(`There is no option ${rawName}.`);
    if (flag.type === 'boolean' && inlineValue) throw new Mistake(`${rawName} takes no value.`);
    // An empty host would mean every address, which nobody should get by accident.
    if (flag.type === 'string' && (!value.trim() || value.startsWith('--')))
      throw new Mistake(`${rawName} needs a value, as in "${rawName} ${flag.example}".`);
    settings.set(name, { source: rawName, value: value.trim() });
  }
  return { settings, words: positionals };
}

function taskOf([name, ...rest]: readonly string[]): Options['task'] {
  if (name === undefined) return undefined;
  if (!Object.hasOwn(TASKS, name)) {
    const hint = 'In PowerShell, put quotes round the "--" that follows "npm start".';
    throw new Mistake(
      `"${name}" is not an option.${process.platform === 'win32' ? ` ${hint}` : ''}`,
    );
  }
  const wanted = TASKS[name as Task];
  if (rest.length !== (wanted ? 1 : 0))
    throw new Mistake(`Use it as "parlour ${name}${wanted ? ` <${wanted}>` : ''}".`);
  return { name: name as Task, argument: rest[0] ?? '' };
}

/** Flags win over variables, and so does their choice of store. */
function combine(typed: Settings, variables: Settings): Settings {
  if (typed.has('data')) variables.delete('redis');
  if (typed.has('redis')) variables.delete('data');
  const settings = new Map([...variables, ...typed]);
  for (const [name, { source, value }] of settings) {
    const problem = FLAGS[name]?.problem?.(value);
    if (problem) throw new Mistake(`${source} ${problem}`);
  }
  const [data, redis] = [settings.get('data'), settings.get('redis')];
  if (data && redis)
    throw new Mistake(`Rooms are kept by ${data.source} or by ${redis.source}, not both.`);
  return settings;
}

/** Where this system keeps a user's application data. */
export function dataFolder(platform: string, env: NodeJS.ProcessEnv, home: string): string {
  if (platform === 'win32')
    return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'Parlour');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'Parlour');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'parlour');
}

function optionsOf(settings: Settings, portal: string): Options {
  const text = (name: string): string | undefined => settings.get(name)?.value;
  const amount = (name: string, unit: number, otherwise: number): number =>
    settings.has(name) ? Number(text(name)) * unit : otherwise;
  const publicUrl = text('public-url');
  const url = publicUrl ? new URL(publicUrl) : undefined;
  const keepMs = amount('keep-days', DAY_MS, DEFAULT_LIMITS.keepMs);
  return {
    port: Number(text('port') ?? DEFAULT_PORT),
    host: text('host') ?? LOOPBACK,
    dir: resolve(text('dir') ?? portal),
    data: resolve(text('data') ?? dataFolder(process.platform, process.env, homedir())),
    redis: text('redis'),
    publicUrl: url && url.origin + url.pathname.replace(/\/?$/, '/'),
    hostKey: text('host-key'),
    trustProxy: settings.has('trust-proxy'),
    limits: {
      ...DEFAULT_LIMITS,
      rooms: amount('max-rooms', 1, DEFAULT_LIMITS.rooms),
      storageBytes: amount('max-storage', MB, DEFAULT_LIMITS.storageBytes),
      keepMs,
      lifetimeMs: Math.min(keepMs, DEFAULT_LIMITS.lifetimeMs),
    },
    rooms: !settings.has('no-rooms'),
    opensBrowser: !settings.has('no-open'),
    force: settings.has('force'),
    help: settings.has('help'),
    version: settings.has('version'),
  };
}

/** The command's options with their defaults filled in, or a `problem` that names the mistake. */
export function readOptions(
  args: readonly string[],
  portal: string,
  env: NodeJS.ProcessEnv = {},
): Options | { problem: string } {
  try {
    const { settings, words } = fromArguments(args);
    const task = settings.has('help') ? undefined : taskOf(words);
    return { ...optionsOf(combine(settings, fromVariables(env)), portal), task };
  } catch (error) {
    if (error instanceof Mistake) return { problem: error.message };
    throw error;
  }
}
