// @vitest-environment node
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';

const source = join(import.meta.dirname, '../src');
const read = (file) => readFileSync(join(source, file), 'utf8').replaceAll(/\/\*.*?\*\//gs, '');
const sheets = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.css'));

describe.each(sheets)('%s', (file) => {
  const css = read(file);

  test('does not size anything by the width of the window', () => {
    expect(css.match(/\d[sld]?(vw|vmin|vmax)\b/g)).toBeNull();
    // A modal dialog has the window for its container.
    if (!file.startsWith('dialog')) expect(css).not.toMatch(/@media[^{]*width/);
  });

  test('uses color-mix() only where the browser has been asked', () => {
    expect(css.replaceAll(/^( *)@supports.*?^\1\}/gms, '')).not.toMatch(/color-mix|:has\(/);
  });
});

test.each(sheets.filter((file) => !file.startsWith('tokens')))(
  '%s has no colour but as the default of a token',
  (file) => {
    const withoutDefaults = read(file).replaceAll(/var\(--pl-[\w-]+, #\w+\)/g, '');
    expect(
      withoutDefaults.match(/#[\da-f]{3,8}\b|(rgb|hsl)a?\(\s*\d|: (white|black)\b/g),
    ).toBeNull();
  },
);

test('whatever the tokens set on the root, they set on the host of a shadow root', () => {
  const selectors = read('tokens/tokens.css').match(/[^{}]*:root[^{}]*/g);
  expect(selectors.length).toBeGreaterThan(0);
  expect(selectors.filter((selector) => !selector.includes(':host'))).toEqual([]);
});
