import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CHECKOUT, run } from '../support/run.js';

const START = `import { begin, play, proverb, save, shutTheBox, simon, word } from '@parlour/core';
import { compileMessage } from '@parlour/games/compile';
import { WordGame } from '@parlour/games/word';
const box = shutTheBox.start(shutTheBox.deal('a'));
const wheel = simon.start(simon.deal('a'));
const board = proverb.start(proverb.deal('a'));
const round = begin(word, word.deal('a'));`;

const withWords = (entry) => `WordGame({ messages: { language: 'en', catalogues: { ${entry} } } })`;

// Each line compiles with the first filling and not with the second.
const CASES = [
  ['an unknown action', 'shutTheBox.reduce(box, { type: _ })', "'roll'", "'throw'"],
  ['a missing field', "shutTheBox.reduce(box, { type: 'shut', _ })", 'tiles: [1]', ''],
  ['a third die', "shutTheBox.reduce(box, { type: 'roll', dice: _ })", '2', '3'],
  ['an unknown pad', "simon.reduce(wheel, { type: 'press', pad: _ })", "'red'", "'pink'"],
  ['a mistyped field', "proverb.refusal(board, { type: 'flip', index: _ })", '1', "'1'"],
  ["another game's action", "play(word, round, { type: 'guess', _: 'a' })", 'letter', 'text'],
  ["another game's state", 'simon.view(_)', 'wheel', 'box'],
  ['an unknown option', "word.deal('a', { _: ['fig'] })", 'words', 'wrods'],
  ['an unknown mode', "word.deal('a', { mode: _ })", "'classic'", "'hard'"],
  ['an odd box', "shutTheBox.deal('a', { tiles: _ })", '12', '11'],
  ['an odd goal', "simon.deal('a', { goal: _ })", '14', '15'],
  ['one proverb for a list', "proverb.deal('a', { proverbs: _ })", "['Go on']", "'Go on'"],
  ['an unknown reason', "shutTheBox.refusal(box, { type: 'roll' }) === _", "'wrong-sum'", "'no'"],
  ['changing a view', 'shutTheBox.view(box).open._(1)', 'includes', 'push'],
  [
    "another game's save",
    'WordGame({ defaultSave: save(_) })',
    'word, round',
    "simon, begin(simon, simon.deal('a'))",
  ],
  ['a misspelt catalogue', withWords('_: {}'), 'word', 'wrod'],
  ['a misspelt key', withWords("word: { _: 'Guess' }"), 'title', 'titel'],
  [
    'a plain string for a message with arguments',
    withWords('word: { misses: _ }'),
    "compileMessage('No {letters}')",
    "'No {letters}'",
  ],
];

// Inside node_modules, so that the compiler finds the built package as an app would.
const scratch = mkdtempSync(join(CHECKOUT, 'tests/node_modules/.types-'));
let errors;

beforeAll(async () => {
  CASES.forEach(([, line, right, wrong], index) => {
    writeFileSync(join(scratch, `right-${index}.mts`), `${START}\n${line.replace('_', right)};`);
    writeFileSync(join(scratch, `wrong-${index}.mts`), `${START}\n${line.replace('_', wrong)};`);
  });
  const compilerOptions = { strict: true, module: 'node16', lib: ['es2023', 'dom'], noEmit: true };
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  errors = await run('pnpm', ['exec', 'tsc', '-p', scratch], { cwd: CHECKOUT }).catch(String);
}, 60_000);
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(CASES.map(([name], index) => [name, index]))('%s is a compile error', (_, index) => {
  expect(errors).toContain(`wrong-${index}.mts(8,`);
  expect(errors).not.toContain(`right-${index}.mts`);
});

test('the packages’ own declarations compile under node16', () => {
  expect(errors.match(/^\S+\.d\.ts\(.*/gm)).toBeNull();
});
