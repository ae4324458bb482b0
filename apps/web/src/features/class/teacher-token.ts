// The token by which a class's log knows its teacher, and its replacement when a device is lost.
import type { LogPage } from '@parlour/core/log';
import { randomToken } from '../../platform/device.ts';
import type { LogFailure } from '../logs/client.ts';
import { askLog, retiredTokens, type SiteAccess } from '../logs/site.ts';
import { keys, type KeyRecord } from './records.ts';

const isRefused = (answer: object | null): boolean =>
  answer !== null && 'reason' in answer && answer.reason === 'not-allowed';

const handOver = (access: SiteAccess, secret: string): Promise<LogPage<null, never> | LogFailure> =>
  askLog(access, { commands: [{ id: randomToken(), command: { type: 'teacher', secret } }] });

/**
 * Makes a request as the teacher. While the token is being replaced, the server may have either of
 * the two. A server that was restored from a backup may have a former one, and is given the present one.
 */
export async function withToken<Answer extends object | null>(
  { code, token, nextToken, formerTokens = [] }: KeyRecord,
  request: (access: SiteAccess) => Promise<Answer>,
): Promise<Answer> {
  const by = (each: string): SiteAccess => ({ kind: 'classes', id: code, token: each });
  let answer = await request(by(token));
  if (isRefused(answer) && nextToken) answer = await request(by(nextToken));
  if (!isRefused(answer)) return answer;
  for (const former of formerTokens)
    if (!isRefused(await handOver(by(former), token))) return request(by(token));
  return answer;
}

/** Gives a class a new token, which shuts out a lost device. It is safe to repeat. */
export async function replaceToken(known: KeyRecord): Promise<void> {
  const { nextToken = randomToken(), ...key } = known;
  if (!(await keys.save({ ...key, nextToken })))
    throw new Error('The new token could not be stored.');
  const page = await withToken({ ...key, nextToken }, (access) => handOver(access, nextToken));
  if ('reason' in page && page.reason !== 'no-log' && page.reason !== 'deleted')
    throw new Error(`The token of a class could not be replaced: ${page.reason}.`);
  if (!(await keys.save({ ...key, token: nextToken, formerTokens: retiredTokens(key) })))
    throw new Error('The new token could not be stored.');
}
