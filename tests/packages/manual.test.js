import * as ui from '@parlour/ui';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coreSubpaths } from '../support/entry-points.js';
import { examplesOf } from '../support/examples.js';
import { CHECKOUT } from '../support/run.js';

function unmentioned(page, names) {
  const text = readFileSync(join(CHECKOUT, page), 'utf8');
  return names.filter((name) => !text.includes(`\`${name}\``));
}

test('the manual names every component', () => {
  expect(unmentioned('docs/ui.md', Object.keys(ui))).toEqual([]);
});

test('the manual names every subpath of core', () => {
  expect(
    unmentioned(
      'docs/core.md',
      coreSubpaths().map((subpath) => `/${subpath}`),
    ),
  ).toEqual([]);
});

test('a whole game in Node takes fifteen lines', () => {
  const [{ code }] = examplesOf('docs/core.md');
  expect(code.trim().split('\n').length).toBeLessThanOrEqual(15);
});
