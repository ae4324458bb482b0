// Writes the package's stylesheets: each component's own, and one that joins them all.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const sheets = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.css'))
  .toSorted((a, b) => a.localeCompare(b, 'en'))
  .map((file) => [basename(file), readFileSync(join('src', file), 'utf8')]);

mkdirSync('dist/styles');
for (const [name, css] of sheets) writeFileSync(join('dist/styles', name), css);
writeFileSync('dist/styles.css', sheets.map(([, css]) => css).join('\n'));
