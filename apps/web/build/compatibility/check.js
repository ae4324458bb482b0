import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { scriptProblems } from './scripts.js';
import { styleProblems } from './styles.js';

const CHECKS = {
  '.js': scriptProblems,
  '.css': styleProblems,
  // A page's styles are copies of the sheets in assets/.
  '.html': (html) => scriptProblems(/<script>(.*?)<\/script>/s.exec(html)?.[1] ?? ''),
};

/** A line for each use, in a build's code or its dependencies', of what a supported browser lacks. */
export function compatibilityProblems(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => extname(file) in CHECKS && !file.startsWith('stories'))
    .flatMap((file) =>
      CHECKS[extname(file)](readFileSync(join(folder, file), 'utf8')).map(
        ({ feature, browsers, near }) =>
          `${file}: ${feature} is not in ${browsers.join(', ')}: ${near}`,
      ),
    );
}
