// Runs the benchmarks named on the command line, or all of them, on the built portal.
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

const unknown = asked.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : BENCHMARKS) {
  console.log(`\n${name}`);
  const { run } = await import(`./${name}.js`);
  await run();
}
