import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import { ownUrl } from './addresses.ts';
import { listenProblem, welcome } from './messages.ts';
import { HELP, readOptions, type Options } from './options.ts';
import { note, print, startNoting } from './output.ts';

/** How long a shutdown may wait for the store. What was acknowledged is already in it. */
const SHUTDOWN_MS = 5000;

function fail(message: string, exitCode: number): void {
  console.error(`parlour: ${message}`);
  process.exitCode = exitCode;
}

/** Only for someone at a terminal of this computer. If it fails, they still have the printed link. */
function openBrowser(url: string, { opensBrowser, publicUrl }: Options): void {
  if (!opensBrowser || publicUrl || !process.stdout.isTTY || process.env.SSH_CONNECTION) return;
  import('open').then(({ default: open }) => open(url)).catch(() => {});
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
    const { listening, roomsNote, ownerUrl, close } = await serve(options);
    const stop = (): void => {
      // With no listener left, a second signal ends the process at once.
      process.off('SIGINT', stop).off('SIGTERM', stop);
      setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
      note('Stopping.');
      void close().then(() => process.exit(0));
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
    // Anywhere but on a terminal the output is a log, which must hold no secret.
    const link = process.stdout.isTTY ? ownerUrl : undefined;
    print('info', welcome(listening, roomsNote, link), { url: ownUrl(listening) });
    startNoting();
    openBrowser(ownerUrl ?? ownUrl(listening), options);
  } catch (error) {
    fail(listenProblem(error as NodeJS.ErrnoException, options), 1);
  }
}

async function runTask(task: NonNullable<Options['task']>, options: Options): Promise<void> {
  const { TASKS } = await import('./tasks.ts');
  await TASKS[task.name](options, task.argument).then(console.log, (error: Error) =>
    fail(error.message, 1),
  );
}

/** The `parlour` command. `home` is the package that holds the built portal. */
export async function main(args: readonly string[], home: URL): Promise<void> {
  const options = readOptions(args, fileURLToPath(new URL('dist', home)), process.env);
  if ('problem' in options) fail(`${options.problem} Run "parlour --help" to see the options.`, 2);
  else if (options.help) console.log(HELP);
  else if (options.version) console.log(manifest.version);
  else if (options.task) await runTask(options.task, options);
  else await run(options);
}
