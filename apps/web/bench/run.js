// Runs the benchmarks named on the command line, or all of them, on the built portal.
// What follows a colon goes to the benchmark: `play:word` plays one game.
import { cpus } from 'node:os';

const BENCHMARKS = [
  'load',
  'home',
  'play',
  'simon',
  'endurance',
  'storage',
  'features',
  'calls',
  'devices',
  'table',
  'class',
  'core',
];
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !BENCHMARKS.includes(name.split(':')[0]));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`\n${name}`);
  const [file, part] = name.split(':');
  const { run } = await import(`./${file}.js`);
  await run(part);
}
