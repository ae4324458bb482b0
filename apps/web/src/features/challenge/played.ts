import { isSameDeal, load, type Game, type Playthrough } from '@parlour/core';
import type { Attempt } from '@parlour/core/link';
import { fieldsOf, type Recap } from '@parlour/games/kit';
import { readDatabase } from '../../platform/database.ts';
import { storedKeys } from '../../platform/storage.ts';
import { parseKey, roundKey, type Origin } from '../../storage/keys.ts';
import { peek } from '../../storage/round.ts';
import { saveOf } from '../../storage/summary.ts';
import { readAllResults, readSave } from '../results/read.ts';

// What this player has already done with the deal of a link, whichever way it came to them.

type Deal = Playthrough['deal'];

/** The player's finished rounds of a deal, oldest first. */
export async function roundsPlayed({ game, modeId }: Recap, deal: Deal): Promise<Attempt[]> {
  const mode = modeId(deal);
  const results = (await readAllResults())
    .filter((result) => result.game === game.id && result.mode === mode)
    .sort((a, b) => a.finishedAt - b.finishedAt);
  const logs = await readDatabase((transaction) =>
    Promise.all(results.map(({ id }) => transaction.objectStore('logs').get(id))),
  ).catch(() => []);

  const played: Attempt[] = [];
  for (const [place, { id, helped }] of results.entries()) {
    // A result that the database had no room for is still in the outbox.
    const save = saveOf(logs[place]) ?? (await readSave(id));
    const loaded = isSameDeal(game, fieldsOf(save).deal, deal) && load(game, save);
    if (loaded && loaded.ok) played.push({ playthrough: loaded.playthrough, helped });
  }
  return played;
}

/** Where an unfinished round of a deal is stored, if another link has dealt it. */
export function challengeBegun(game: Game, deal: Deal): Origin | undefined {
  const key = storedKeys(roundKey(game.id, { kind: 'challenge' })).find((each) => {
    const { status, save } = peek(each);
    return status === 'playing' && isSameDeal(game, fieldsOf(save).deal, deal);
  });
  const parsed = key === undefined ? undefined : parseKey(key);
  return parsed?.type === 'round' ? parsed.origin : undefined;
}

/** Whether two rounds of one deal went the same way, move for move. */
export function isSameRound(one: Attempt, other: Attempt): boolean {
  const moves = ({ playthrough }: Attempt): string => JSON.stringify(playthrough.actions);
  return one.helped === other.helped && moves(one) === moves(other);
}
