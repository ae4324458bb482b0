// Measures the room server on loopback: the parts named on the command line, or all of them.
import { asked, flags } from './flags.js';
import { load, memory, peer, redis, size } from './moves.js';
import { prepareParlour } from './servers.js';
import { restart, start } from './starts.js';

const PARTS = { load, redis, peer, size, memory, restart, start };
const names = Object.keys(PARTS);

const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

const parlour = await prepareParlour(flags.profile);
for (const name of asked.length > 0 ? asked : names) await PARTS[name](parlour);
