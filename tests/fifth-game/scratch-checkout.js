import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { blocksOf, examplesOf, writeExample } from '../support/examples.js';
import { CHECKOUT } from '../support/run.js';

const GUIDE = 'docs/adding-a-game.md';
const MADE = /^(dist|storybook-static|test-results|\.turbo|\.vite.*|\.cache|\.prerender-.*)$/;

/** The guide's changes to files that exist, each as its file and its lines. */
export function guideChanges() {
  return blocksOf(GUIDE)
    .filter(({ kind }) => kind === 'diff')
    .flatMap(({ code }) => code.split(/^--- /m).slice(1))
    .map((change) => {
      const [file, ...lines] = change.trimEnd().split('\n');
      return { file, lines };
    });
}

/** An added line goes after the line quoted before it, or with none, at the top of the file. */
export function applyChange(folder, { file, lines }) {
  const text = readFileSync(join(folder, file), 'utf8').split(/\r?\n/);
  let at = 0;
  for (const [sign, line] of lines.map((signed) => [signed[0], signed.slice(1)])) {
    if (sign === '+') {
      text.splice(at++, 0, line);
      continue;
    }
    at = text.indexOf(line);
    if (at < 0) throw new Error(`${GUIDE} quotes a line that is gone from ${file}: ${line}`);
    if (sign === '-') text.splice(at, 1);
    else at++;
  }
  writeFileSync(join(folder, file), text.join('\n'));
}

/** Copies the workspace into a folder, and writes the guide's new files there. */
export function copyWithNewFiles(folder) {
  // The links between the packages are relative, so the copies find one another.
  const options = {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => !MADE.test(basename(path)),
  };
  for (const part of [
    'apps',
    'packages',
    'scripts',
    'package.json',
    'tsconfig.base.json',
    'tsconfig.lib.d.ts',
  ]) {
    cpSync(join(CHECKOUT, part), join(folder, part), options);
  }
  symlinkSync(join(CHECKOUT, 'node_modules'), join(folder, 'node_modules'), 'junction');

  for (const example of examplesOf(GUIDE)) writeExample(folder, example);
  for (const { code } of blocksOf(GUIDE).filter(({ kind }) => kind === 'json')) {
    const [, file, json] = /^\/\/ (.+?)\n(.*)/s.exec(code);
    writeExample(folder, { file, code: json });
  }
}
