// @vitest-environment node
import { draw, pick } from '@parlour/core';
import { expect, it } from 'vitest';
import text from '../../../fixtures/backup-1.json?raw';
import { fileOf } from '../../../test/storage.ts';
import { loadRules } from './check.ts';
import { BackupError } from './format.ts';
import { listsToAdd } from './merge-lists.ts';
import { loadMergeRecord } from './merge-records.ts';
import { readBackup } from './read.ts';

const RUNS = Number(process.env.PARLOUR_FUZZ_RUNS ?? 300);
const COMPACT = JSON.stringify(JSON.parse(text));
const JUNK = [
  undefined,
  null,
  true,
  -1,
  0,
  2,
  0.5,
  1e308,
  '',
  'won',
  '\ud800',
  'x'.repeat(3000),
  [],
  [[]],
  {},
  { toString: 1, valueOf: 1 },
  JSON.parse('{"__proto__":{"format":1}}'),
];

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

/** Valid JSON with one value replaced, by junk or by another part of the file. */
function mangleValue(seed) {
  const backup = JSON.parse(COMPACT);
  const slots = slotsOf(backup);
  const [[parent, key], [otherParent, otherKey]] = [pick(seed, 1, slots), pick(seed, 2, slots)];
  parent[key] = structuredClone(draw(seed, 3, 3) ? pick(seed, 4, JUNK) : otherParent[otherKey]);
  return JSON.stringify(backup);
}

function mangleBytes(seed) {
  const bytes = Buffer.from(COMPACT);
  const [from, to] = [draw(seed, 1, bytes.length), draw(seed, 2, bytes.length)];
  if (draw(seed, 3, 2)) return Buffer.concat([bytes.subarray(0, from), bytes.subarray(to)]);
  return bytes.with(from, draw(seed, 4, 256));
}

it(
  'answers any mangled backup with a named error, or a value that merges',
  { timeout: 30_000 + RUNS * 50 },
  async () => {
    const rules = await loadRules();
    const sound = await readBackup(fileOf(text), rules);
    const [mergeRecord, soundRecords] = [await loadMergeRecord(), new Map(sound.records)];
    const answers = new Set();
    for (let run = 0; run < RUNS; run++) {
      const seed = `backup ${run}`;
      const content = (draw(seed, 0, 3) ? mangleValue : mangleBytes)(seed);
      try {
        const { lists, records } = await readBackup(fileOf(content), rules);
        listsToAdd(sound.lists, lists);
        for (const [key, data] of records) mergeRecord(key, soundRecords.get(key), data);
        answers.add('read');
      } catch (error) {
        expect(error, seed).toBeInstanceOf(BackupError);
        answers.add(error.problem);
      }
    }
    expect([...answers]).toEqual(expect.arrayContaining(['read', 'damaged']));
  },
);
