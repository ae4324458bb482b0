import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { blocksOf, examplesOf, writeExample } from '../support/examples.js';
import { CHECKOUT } from '../support/run.js';

const MADE = /^(dist|storybook-static|test-results|\.turbo|\.vite.*|\.cache|\.prerender-.*)$/;

/** A guide's changes to files that exist, each as its file and its lines. */
export function guideChanges(guide) {
  return blocksOf(guide)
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
    if (at < 0) throw new Error(`The guide quotes a line that is gone from ${file}: ${line}`);
    if (sign === '-') text.splice(at, 1);
    else at++;
  }
  writeFileSync(join(folder, file), text.join('\n'));
}

/** Copies the workspace into a folder. */
export function copyWorkspace(folder) {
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
}

export function writeNewFiles(folder, guide) {
  for (const example of examplesOf(guide)) writeExample(folder, example);
  for (const { code } of blocksOf(guide).filter(({ kind }) => kind === 'json')) {
    const [, file, json] = /^\/\/ (.+?)\n(.*)/s.exec(code);
    writeExample(folder, { file, code: json });
  }
}
