import { join } from 'node:path';
import { expect } from 'vitest';
import { exchange } from '../../../web/src/features/logs/client.ts';
import { enter, hostRoom, joinAs } from './clients.ts';
import { add, idsOf, linkDevices } from './log-suite.ts';
import { runCommand, scratchFolder, spawnServer } from './servers.ts';

/** Backs up a running server, and restores it into each further store in turn. Each is given by its flags. */
export async function moveStore(first, ...further) {
  const { portal } = await spawnServer(first);
  const { code, host } = await hostRoom(portal);
  await joinAs('Zoë', portal, code);
  const { access, cursor } = await linkDevices(portal, [add('a')]);
  const file = join(scratchFolder(), 'parlour.backup');

  let from = first;
  for (const to of further) {
    expect((await runCommand(['backup', file, ...from])).stdout).toContain('Copied 2 things');
    expect((await runCommand(['restore', file, ...to])).stdout).toContain('Restored 2 things');
    const moved = (await spawnServer(to)).portal;
    expect((await enter(moved, code, host.token)).view().players).toMatchObject([{ name: 'Zoë' }]);
    expect(idsOf(await exchange({ ...access, portal: moved }))).toEqual(['a']);
    expect((await exchange({ ...access, portal: moved }, { cursor })).restarted).toBe(false);
    from = to;
  }
}
