// @vitest-environment node
import { draw } from '@parlour/core';
import { expect, it } from 'vitest';
import { withJunk } from '../../../../../packages/core/test/junk.ts';
import backup1 from '../../../fixtures/backup-1.json';
import backup2 from '../../../fixtures/backup-2.json';
import { fileOf } from '../../../test/storage.ts';
import { reportAsRows } from '../reports/grid.tsx';
import { mergePupils } from '../reports/report.ts';
import { tallyOf } from '../reports/tally.ts';
import { BackupError, loadRules } from './check.ts';
import { loadMergeRecord } from './merge-records.ts';
import { listsToAdd } from './merge-lists.ts';
import { readBackup } from './read.ts';

const RUNS = Number(process.env.PARLOUR_FUZZ_RUNS ?? 300);

const mangleValues = (text, seed) => JSON.stringify(withJunk(text, seed));

function mangleBytes(text, seed) {
  const bytes = Buffer.from(text);
  const [from, to] = [draw(seed, 1, bytes.length), draw(seed, 2, bytes.length)];
  if (draw(seed, 3, 2)) return Buffer.concat([bytes.subarray(0, from), bytes.subarray(to)]);
  return bytes.with(from, draw(seed, 4, 256));
}

it.each([backup1, backup2])(
  'answers any mangled backup of format $format with a named error, or a value that merges',
  { timeout: 30_000 + RUNS * 50 },
  async (backup) => {
    const text = JSON.stringify(backup);
    const rules = await loadRules();
    const sound = await readBackup(fileOf(text), rules);
    const [mergeRecord, soundRecords] = [await loadMergeRecord(), new Map(sound.records)];
    const answers = new Set();
    for (let run = 0; run < RUNS; run++) {
      const seed = `backup ${run}`;
      const content = (draw(seed, 0, 3) ? mangleValues : mangleBytes)(text, seed);
      try {
        const { lists, records, reports } = await readBackup(fileOf(content), rules);
        listsToAdd(sound.lists, lists);
        for (const [key, data] of records) mergeRecord(key, soundRecords.get(key), data);
        for (const report of reports) {
          const pupils = mergePupils(sound.reports[0].pupils, report.pupils);
          reportAsRows(report.game, tallyOf({ ...report, pupils }, 'en'));
        }
        answers.add('read');
      } catch (error) {
        expect(error, seed).toBeInstanceOf(BackupError);
        answers.add(error.problem);
      }
    }
    expect([...answers]).toEqual(expect.arrayContaining(['read', 'damaged']));
  },
);
