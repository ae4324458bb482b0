// Runs after Vite, so that it also meets the files that plugins write last.
import { compatibilityProblems } from './compatibility/check.js';
import { compress } from './compress.js';

const problems = compatibilityProblems('dist');
if (problems.length > 0) {
  console.error(problems.join('\n'));
  console.error('\nSee "Supported browsers" in docs/contributing.md.');
  process.exit(1);
}
await compress('dist');
