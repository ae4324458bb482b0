// Joins every component's CSS into the one stylesheet that the package exports.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const sheets = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.css'))
  .toSorted((a, b) => a.localeCompare(b, 'en'))
  .map((file) => readFileSync(join('src', file), 'utf8'));

writeFileSync('dist/styles.css', sheets.join('\n'));
