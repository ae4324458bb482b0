import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test/support/servers.ts';
import { readBackup, writeBackup } from './backup-file.ts';

test('text with Unicode’s line separators stays on one line, whichever Node reads it', async () => {
  const file = join(scratchFolder(), 'parlour.backup');
  const log = { name: 'classes/ABCDEF', expiresAt: 1, entries: ['"a\u2028b\\\\\u2029c"'] };
  await writeBackup(file, [log]);
  expect(gunzipSync(readFileSync(file)).toString().match(/^./gm)).toHaveLength(2);
  const read = [];
  for await (const each of readBackup(file)) read.push(each);
  expect(read).toEqual([log]);
});
