// @vitest-environment node
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compatibilityProblems } from './check.js';
import { scriptProblems } from './scripts.js';
import { styleProblems } from './styles.js';

const features = (problems) => problems.map(({ feature }) => feature);

test.each([
  ['a.toSorted()', '.toSorted()'],
  ['document.fullscreenEnabled && a.toReversed()', '.toReversed()'],
  ['a.with(0, 1)', '.with()'],
  ['a.isSubsetOf(b)', '.isSubsetOf()'],
  ['a.isWellFormed()', '.isWellFormed()'],
  ['a.checkVisibility()', '.checkVisibility()'],
  ['a.values().map(f)', '.map()'],
  ['Object.groupBy(a, f)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['AbortSignal.any(a)', 'AbortSignal.any'],
  ['URL.canParse(a)', 'URL.canParse'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ['new CompressionStream("gzip")', 'CompressionStream'],
  ['requestIdleCallback(f)', 'requestIdleCallback'],
  ['navigator.userActivation.isActive', 'navigator.userActivation'],
  ['/(?<=a)b/.test(a)', 'regex lookbehind'],
  ['RegExp(`(?<!${a})b`)', 'regex lookbehind'],
  ['new RegExp("(?i:a)")', 'regex modifier'],
  ['RegExp(`[a--b]`, `gv`)', 'regex flag v'],
])('the script %s is refused', (code, feature) => {
  expect(features(scriptProblems(code))).toEqual([feature]);
});

test.each([
  'a.findLast(f).at(-1).replaceAll(b, c), Object.hasOwn(a, b), structuredClone(a)',
  'Object.values(a).map(f), [...a.keys()].filter(f), /(?<name>a)/u',
  'typeof requestIdleCallback == "function" && requestIdleCallback(f)',
  '"Segmenter" in Intl ? new Intl.Segmenter() : a',
  'typeof DecompressionStream < "u" && new CompressionStream("gzip")',
  'navigator.vibrate?.(1)',
  'document.fullscreenEnabled && a.requestFullscreen()',
  'const a = { union(b) {} }; a.union(a)',
])('the script %s passes', (code) => {
  expect(scriptProblems(code)).toEqual([]);
});

test.each([
  ['a:has(b){top:0}', ':has', ['firefox 115']],
  ['a{color:color-mix(in srgb,var(--a),red)}', 'color-mix()', ['chrome 109', 'safari 16']],
  ['a{grid-template-columns:subgrid}', 'subgrid', ['chrome 109']],
  ['a{height:2lh}', 'the lh unit', ['firefox 115', 'safari 16']],
  ['@starting-style{a{top:0}}', '@starting-style', ['chrome 109', 'firefox 115', 'safari 16']],
])('the style %s is refused, unless it is inside @supports', (css, feature, browsers) => {
  expect(styleProblems(css)).toMatchObject([{ feature, browsers }]);
  expect(styleProblems(`@supports (top:0){${css}}`)).toEqual([]);
});

test("a build's scripts, sheets and inline scripts are checked, but not its stories", () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-build-'));
  mkdirSync(join(folder, 'stories'));
  const files = {
    'a.js': 'a.toSorted()',
    'b.css': 'a:has(b){top:0}',
    'c.html': '<p>a.toSorted()</p><script>a.toReversed()</script>',
    'stories/d.js': 'a.toSorted()',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(compatibilityProblems(folder).sort((a, b) => a.localeCompare(b))).toEqual([
    'a.js: .toSorted() is not in chrome 109: a.toSorted()',
    'b.css: :has is not in firefox 115: a:has(b){top:0}',
    'c.html: .toReversed() is not in chrome 109: a.toReversed()',
  ]);
  rmSync(folder, { recursive: true });
});
