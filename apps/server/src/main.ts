import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listenProblem, welcome } from './messages.ts';
import { HELP, readOptions, type Options } from './options.ts';

/** How long a shutdown may wait for the store. What was acknowledged is already in it. */
const SHUTDOWN_MS = 5000;

function fail(message: string, exitCode: number): void {
  console.error(`parlour: ${message}`);
  process.exitCode = exitCode;
}

async function run(options: Options): Promise<void> {
  if (!existsSync(join(options.dir, 'index.html'))) {
    return fail(
      `There is no built portal in ${options.dir}. In a checkout, "npm start" builds it.`,
      1,
    );
  }
  // Loaded late, so that --help and mistakes are answered at once.
  const { serve } = await import('./serve.ts');
  try {
    const server = await serve(options);
    const stop = (): void => {
      // With no listener left, a second signal ends the process at once.
      process.off('SIGINT', stop).off('SIGTERM', stop);
      setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
      void server.close().then(() => process.exit(0));
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
    console.log(welcome(server.listening, server.roomsNote));
  } catch (error) {
    fail(listenProblem(error as NodeJS.ErrnoException, options), 1);
  }
}

/** The `parlour` command. `home` is the package that holds the built portal. */
export async function main(args: readonly string[], home: URL): Promise<void> {
  const options = readOptions(args, fileURLToPath(new URL('dist', home)));
  if ('problem' in options) fail(`${options.problem} Run "parlour --help" to see the options.`, 2);
  else if (options.help) console.log(HELP);
  else if (options.version) {
    const manifest = readFileSync(new URL('package.json', home), 'utf8');
    console.log((JSON.parse(manifest) as { version: string }).version);
  } else await run(options);
}
