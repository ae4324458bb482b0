import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { blocksOf, examplesOf, writeExample } from '../support/examples.js';
import { CHECKOUT } from '../support/run.js';

const GUIDE = 'docs/adding-a-game.md';
const MADE = /^(dist|storybook-static|test-results|\.turbo|\.vite.*|\.cache|\.prerender-.*)$/;

/** A diff of the guide adds one line to a file, or puts one in the place of another. */
function applyDiff(folder, diff) {
  const [heading, ...lines] = diff.trim().split('\n');
  const file = join(folder, heading.replace('--- ', ''));
  const [removed, added] = ['-', '+'].map((sign) =>
    lines.find((line) => line[0] === sign)?.slice(1),
  );
  if (!removed) return appendFileSync(file, `${added}\n`);
  const text = readFileSync(file, 'utf8');
  if (!text.includes(removed)) throw new Error(`${GUIDE} changes a line that is gone: ${removed}`);
  return writeFileSync(file, text.replace(removed, added));
}

/** Copies the workspace into a folder, and does there what the guide says. */
export function followGuide(folder) {
  // The links between the packages are relative, so the copies find one another.
  const options = {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !MADE.test(basename(path)),
  };
  for (const part of [
    'apps',
    'packages',
    'package.json',
    'tsconfig.base.json',
    'tsconfig.lib.d.ts',
  ]) {
    cpSync(join(CHECKOUT, part), join(folder, part), options);
  }
  symlinkSync(join(CHECKOUT, 'node_modules'), join(folder, 'node_modules'), 'junction');

  const examples = examplesOf(GUIDE);
  const diffs = blocksOf(GUIDE).filter(({ kind }) => kind === 'diff');
  for (const example of examples) writeExample(folder, example);
  for (const { code } of diffs) applyDiff(folder, code);
  return { files: examples.map(({ file }) => file), linesChanged: diffs.length };
}
