import { draw, pick } from '@parlour/core';
import { expect, test } from 'vitest';
import { withJunk } from '../../../../../packages/core/test/junk.ts';
import classBackup from '../../../fixtures/class-1.json';
import devices from '../../../fixtures/devices-1.json';
import { FUZZ, FUZZ_TIMEOUT } from '../../../test/mangle.ts';
import { clearStorage } from '../../../test/storage.ts';
import { loadRules } from '../backup/check.ts';
import { merge } from '../backup/merge.ts';
import { fileReports } from '../class/filing.ts';
import { gradebookOf, hardestWords, trickyOf } from '../class/gradebook.ts';
import { assignments, classes, marks, pupils } from '../class/records.ts';
import { seal, unseal } from './entries.ts';
import { readEntries } from './incoming.ts';
import { readKey, secretsOf } from './key.ts';

const secrets = secretsOf(readKey(devices.key));
const SAMPLES = [
  devices.entries.flatMap((entry) => unseal(secrets, entry).things),
  classBackup.items.map((item) => ['item', item]),
].map((things) => JSON.stringify(things));

test(
  'an entry with any bit changed is passed over',
  () => {
    for (let run = 0; run < FUZZ.numRuns; run++) {
      const { id, data } = pick('entry', run, devices.entries);
      const bytes = Buffer.from(data, 'base64');
      bytes[draw('byte', run, bytes.length)] ^= 1 << draw('bit', run, 8);
      expect(unseal(secrets, { id, data: bytes.toString('base64') })).toBe('damaged');
    }
  },
  FUZZ_TIMEOUT,
);

async function openClasses() {
  for (const { id } of await classes.read()) {
    await fileReports(id);
    const records = await Promise.all(
      [pupils, assignments, marks].map(({ read }) => read(`${id}/`)),
    );
    const book = gradebookOf(...records, '2027-06-01');
    hardestWords(book);
    for (const row of book.rows) trickyOf(row, book);
  }
}

// Each run fills a database, and so there are fewer.
test(
  'mangled contents from a linked device are passed over or merged, and its classes still open',
  async () => {
    const rules = await loadRules();
    const outcomes = new Set();
    for (let run = 0; run < FUZZ.numRuns / 5; run++) {
      const entry = seal(secrets, { things: withJunk(SAMPLES[run % 2], `things ${run}`) });
      const incoming = await readEntries(secrets, [entry]).catch((error) => {
        expect(error.problem).toEqual({ reason: 'newer' });
      });
      if (!incoming) continue;
      outcomes.add(incoming.damaged.length);
      await merge(incoming, rules, 'device');
      await openClasses();
      await clearStorage();
    }
    expect(outcomes).toEqual(new Set([0, 1]));
  },
  FUZZ_TIMEOUT,
);
