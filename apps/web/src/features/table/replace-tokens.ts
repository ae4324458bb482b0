import { randomToken } from '../../platform/device.ts';
import { retiredTokens } from '../logs/site.ts';
import { ask, exchange, hasFailed, isWorthRetrying, renewal } from './requests.ts';
import { asMember, seats, type Seat } from './store.ts';

async function replaceToken(seat: Seat): Promise<void> {
  const { nextToken = randomToken() } = seat;
  // It is stored before the server hears of it, so that a lost answer cannot lose the seat.
  if (!(await seats.save({ ...seat, nextToken })))
    throw new Error('The new token could not be stored.');

  const commands = renewal(nextToken, randomToken());
  const asked = await ask(seat, { commands });
  const answer = hasFailed(asked) ? asked : await exchange({ ...seat, token: nextToken });
  if (isWorthRetrying(answer)) throw new Error('The table could not be reached.');
  const view = hasFailed(answer) ? undefined : asMember(answer.view);
  if (!view) return;
  const renewed = {
    ...seat,
    token: nextToken,
    nextToken: undefined,
    formerTokens: retiredTokens(seat),
    invitation: view.invitation,
  };
  if (!(await seats.save(renewed))) throw new Error('The new token could not be stored.');
  await ask(renewed);
}

/** Gives every seat a new token, which shuts out a lost device. It rejects if it must be tried again. */
export async function replaceTokens(): Promise<void> {
  await Promise.all((await seats.read()).map(replaceToken));
}
