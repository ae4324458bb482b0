// @vitest-environment node
import { beforeAll, describe, expect, it } from 'vitest';
import text from '../../../fixtures/backup-1.json?raw';
import { fileOf } from '../../../test/storage.ts';
import { loadRules } from './check.ts';
import { readBackup } from './read.ts';

let rules;
beforeAll(async () => void (rules = await loadRules()));

const read = (content) => readBackup(fileOf(content), rules);
const utf16 = (content) => Buffer.from(content, 'utf16le');

function edited(edit) {
  const backup = JSON.parse(text);
  edit(backup);
  return JSON.stringify(backup);
}

describe('the backup reader', () => {
  it.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['CRLF and tabs', JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
    ['UTF-16', utf16(`\uFEFF${text}`)],
    ['UTF-16 with no mark', utf16(text)],
    ['big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
    ['fields that it does not know', edited((backup) => (backup.results[0].mood = 'glad'))],
  ])('takes no notice of %s', async (_, content) => {
    expect(await read(content)).toEqual(await read(text));
  });

  it('refuses an oversized file without reading it', async () => {
    await expect(readBackup({ size: 100_000_001 }, rules)).rejects.toThrow('at most 100 MB');
  });

  it.each([
    ['is empty', ' \n'],
    ['not a Parlour backup', 'name,score'],
    ['not a Parlour backup', '{"format":1,"results":[]}'],
    ['not a Parlour backup', 'null'],
    ['cut short', text.slice(0, 500)],
    ['not valid UTF-8', Buffer.from('{"app":"parlour","é":1}', 'latin1')],
  ])('says that a file %s', async (cause, content) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  it.each([
    ['newer version', (backup) => (backup.format = 4)],
    ['newer version', (backup) => (backup.items = [{ format: 2 }])],
    ['item 1 is not valid', (backup) => (backup.items = [{ format: 1, kind: 'a/b', id: 'c' }])],
    ['newer version', (backup) => (backup.results[0].format = 3)],
    ['newer version', (backup) => (backup.results[0].save.rules = 99)],
    ['newer version', (backup) => (backup.results[0].game = backup.results[0].save.game = 'go')],
    ['newer version', (backup) => (backup.lists[0].format = 3)],
    ['newer version', (backup) => (backup.records.settings.format = 2)],
    ['no format version', (backup) => (backup.format = '1')],
    ['results are missing', (backup) => delete backup.results],
    ['records are missing', (backup) => (backup.records = [])],
    ['result 2 has no valid “finishedAt”', (backup) => (backup.results[1].finishedAt = 1e18)],
    ['result 1 has no valid “facts”', (backup) => (backup.results[0].facts.faces[2] = -1)],
    ['not in milliseconds', (backup) => (backup.results[0].finishedAt /= 1000)],
    ['result 1 cannot be replayed', (backup) => backup.results[0].save.actions.push({})],
    ['result 1 do not lead to its ending', (backup) => backup.results[0].save.actions.pop()],
    ['list 1 has no valid “entries”', (backup) => (backup.lists[0].entries = [])],
    ['“settings” is not valid', (backup) => (backup.records.settings.data.theme = 'pink')],
    ['“outbox:a” is not valid', (backup) => (backup.records['outbox:a'] = { format: 1, data: {} })],
    ['“round:word” is not a round', (backup) => delete backup.records['round:word'].data.id],
  ])('names the cause: %s', async (cause, edit) => {
    await expect(read(edited(edit))).rejects.toThrow(cause);
  });

  it('refuses a record nested too deeply to store', async () => {
    const deep = `{"format":1,"data":${'['.repeat(200_000)}${']'.repeat(200_000)}}`;
    const content = `{"app":"parlour","format":1,"results":[],"lists":[],"records":{"a":${deep}}}`;
    await expect(read(content)).rejects.toThrow('“a” is not valid');
  });
});
