import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const source = import.meta.dirname;
const sheets = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.css'));

test('no stylesheet has a colour but as the default of a token', () => {
  const css = sheets.map((file) => readFileSync(join(source, file), 'utf8')).join('');
  const withoutDefaults = css.replaceAll(/var\(--pl-[\w-]+, #\w+\)/g, '');
  expect(css).toContain('var(--pl-');
  expect(withoutDefaults.match(/#[\da-f]{3,8}\b|(rgb|hsl)a?\(\s*\d|: (white|black)\b/g)).toBeNull();
});
