// A backup is gzipped JSON lines: a heading, and then each log. Gzip's checksum shows any damage.
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import type { StoredLog } from './store/store.ts';

const HEADING = { parlour: 'server-backup', format: 1 } as const;

const Heading = v.object({ parlour: v.literal(HEADING.parlour), format: v.number() });
const Line = v.object({
  name: v.pipe(v.string(), v.regex(/^([A-Z]{1,40}|[a-z]{1,40}\/[\w-]{1,80})$/)),
  expiresAt: v.pipe(v.number(), v.safeInteger()),
  entries: v.pipe(v.array(v.string()), v.nonEmpty()),
});

/** JSON leaves Unicode's two separators as they are, and from Node 24 `readline` ends a line at them. */
const lineOf = (value: object): string =>
  `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;

/** Resolves to the number of logs written. The file appears whole, or not at all. */
export async function writeBackup(file: string, logs: AsyncIterable<StoredLog>): Promise<number> {
  let count = 0;
  async function* lines(): AsyncIterable<string> {
    yield lineOf({ ...HEADING, at: Date.now() });
    for await (const log of logs) {
      count++;
      yield lineOf(log);
    }
  }
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600 }));
    const written = await open(draft, 'r+');
    await written.sync().finally(() => written.close());
    await rename(draft, file);
    return count;
  } finally {
    await rm(draft, { force: true });
  }
}

/** A backup's logs. It throws, with the cause, on reaching any fault in the file. */
export async function* readBackup(file: string): AsyncGenerator<StoredLog> {
  const input = createGunzip();
  // A failure of either stream reaches the loop below.
  pipeline(createReadStream(file), input).catch(() => {});
  let format: number | undefined;
  try {
    for await (const line of createInterface({ input })) {
      if (format === undefined) ({ format } = v.parse(Heading, JSON.parse(line)));
      else yield v.parse(Line, JSON.parse(line));
      if (format !== HEADING.format) break;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall)
      throw new Error(`${file} cannot be read (${(error as Error).message}).`);
    format = undefined;
  } finally {
    input.destroy();
  }
  if (format === undefined)
    throw new Error(`${file} is damaged or cut off, or was not made by "parlour backup".`);
  if (format !== HEADING.format) throw new Error(`${file} was made by a newer Parlour.`);
}
