import * as ui from '@parlour/ui';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { examplesOf } from '../support/examples.js';
import { CHECKOUT } from '../support/run.js';

function unmentioned(page, names) {
  const text = readFileSync(join(CHECKOUT, page), 'utf8');
  return names.filter((name) => !text.includes(`\`${name}\``));
}

test('the manual names every component', () => {
  expect(unmentioned('docs/ui.md', Object.keys(ui))).toEqual([]);
});

test('a whole game in Node takes fifteen lines', () => {
  const [{ code }] = examplesOf('docs/core.md');
  expect(code.trim().split('\n').length).toBeLessThanOrEqual(15);
});
