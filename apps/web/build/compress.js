// Writes a .gz and a .br beside each text file of a folder, for servers that send them as they are.
import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const TEXT = /\.(html|js|css|svg|json|webmanifest)$/;
const packers = { gz: promisify(gzip), br: promisify(brotliCompress) };

/** Brotli at its best is slow, so a large folder can ask for `['gz']` alone. */
export async function compress(folder, endings = ['gz', 'br']) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => TEXT.test(name));
  await Promise.all(
    names.map(async (name) => {
      const file = join(folder, name);
      const plain = await readFile(file);
      for (const ending of endings) {
        await writeFile(`${file}.${ending}`, await packers[ending](plain, { level: 9 }));
      }
    }),
  );
}
