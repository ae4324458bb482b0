import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const DEFAULT_PORT = '4173';
const LOOPBACK = '127.0.0.1';

const OPTIONS = {
  port: { type: 'string', short: 'p', example: '8080' },
  host: { type: 'string', example: '0.0.0.0' },
  dir: { type: 'string', example: './dist' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export const HELP = `Usage: parlour [options]

Serves the Parlour games until you press Ctrl+C.

Options:
  -p, --port <number>   The port to use (default ${DEFAULT_PORT}; 0 picks a free one)
      --host <address>  The address to listen on (default ${LOOPBACK}: this computer only)
      --dir <folder>    Another build of the portal to serve
  -h, --help            Show this help
  -v, --version         Show the version

For a classroom, let other devices on the network join:
  parlour --host 0.0.0.0`;

function problemOf({ kind, name, rawName, value, inlineValue }) {
  if (kind === 'positional') return `"${value}" is not an option.`;
  if (!Object.hasOwn(OPTIONS, name)) return `There is no option ${rawName}.`;
  const { type, example } = OPTIONS[name];
  if (type === 'boolean') return inlineValue ? `${rawName} takes no value.` : undefined;
  // An empty host would mean every address, which nobody should get by accident.
  if (!value?.trim() || value.startsWith('--')) {
    return `${rawName} needs a value, as in "${rawName} ${example}".`;
  }
  if (name === 'port' && !(/^\d+$/.test(value) && Number(value) <= 65535)) {
    return `The port must be a whole number from 0 to 65535, not "${value}".`;
  }
  return undefined;
}

/** The command's options with their defaults filled in, or a `problem` that names the mistake. */
export function readOptions(given) {
  // pnpm passes on the "--" that npm swallows.
  const args = given.filter((arg) => arg !== '--');
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const problem = tokens.map(problemOf).find(Boolean);
  if (problem) return { problem };
  return {
    ...values,
    port: Number(values.port ?? DEFAULT_PORT),
    host: values.host ?? LOOPBACK,
    dir: resolve(values.dir ?? fileURLToPath(new URL('../dist', import.meta.url))),
  };
}
