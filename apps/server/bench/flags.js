// `--small` only tries a benchmark out. `--profile <folder>` writes a CPU profile of each Parlour server.
import { parseArgs } from 'node:util';

export const { values: flags, positionals: asked } = parseArgs({
  options: { small: { type: 'boolean' }, profile: { type: 'string' } },
  allowPositionals: true,
});
