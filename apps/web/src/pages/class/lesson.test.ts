import { afterEach, expect, test, vi } from 'vitest';
import { WEEK } from '../../../test/spelling-week.ts';
import { clearStorage } from '../../../test/storage.ts';
import { createClass, setWork } from '../../features/class/changes.ts';
import { assignments, lessons } from '../../features/class/records.ts';
import { typeHostKey } from '../../features/logs/site.ts';
import { openLesson } from './lesson.ts';

afterEach(() => vi.unstubAllGlobals());

test('a lesson opens on a server that asks for a host key', async () => {
  await clearStorage();
  vi.stubGlobal('fetch', async (_url, { body }) =>
    Response.json(
      JSON.parse(body).hostKey === 'sesame' ? { code: 'BBBBB' } : { reason: 'host-key' },
    ),
  );
  const id = await createClass('3B', [{ name: 'Ada', group: '' }]);
  await setWork(id, { list: WEEK, listId: 'a', due: '2999-01-01', group: '' });
  const [assignment] = await assignments.read();

  expect(await openLesson(assignment)).toMatch(/key/);
  typeHostKey('sesame');
  expect(await openLesson(assignment)).toBeUndefined();
  expect((await assignments.read())[0].lesson.code).toBe('BBBBB');
  expect(await lessons.read()).toMatchObject([{ assignment: assignment.id, code: 'BBBBB' }]);
});
