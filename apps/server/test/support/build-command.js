import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

const SERVER = join(import.meta.dirname, '../..');
const PACKAGE = join(SERVER, 'dist');

/** The command as it ships, without the portal, which is slow to build. */
export const COMMAND = join(PACKAGE, 'bin/parlour.js');

export default async function buildCommand() {
  await build({ root: SERVER, build: { outDir: join(PACKAGE, 'server') } });
  for (const file of ['bin/parlour.js', 'package.json'])
    cpSync(join(SERVER, '../web', file), join(PACKAGE, file));
}
