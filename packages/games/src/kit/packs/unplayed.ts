import { draw, pick } from '@parlour/core';
import type { Host } from '../host.ts';
import type { PreferenceSpec } from '../preference.ts';

/** Short, and no spoiler for a player who opens the storage. */
const fingerprint = (entry: string): number => draw(entry, 0, 2 ** 32);

/** The entries of a game that have been dealt, the latest last. */
export const playedSpec = (
  game: string,
): PreferenceSpec<{ readonly played: readonly number[] }> => ({
  kind: 'played',
  game,
  defaults: { played: [] },
  allowed: { played: (raw) => Array.isArray(raw) && raw.every(Number.isInteger) },
});

/**
 * Picks an entry. Nothing comes back until its pack is used up, and never twice running. One
 * history serves every pack of a game, since packs can overlap.
 */
export function pickUnplayed(
  host: Pick<Host, 'preference'>,
  game: string,
  seed: string,
  pack: readonly string[],
): string {
  const history = host.preference(playedSpec(game));
  let { played } = history.get();
  const seen = new Set(played);
  let rest = pack.filter((entry) => !seen.has(fingerprint(entry)));
  if (rest.length === 0) {
    const inPack = new Set(pack.map(fingerprint));
    const latest = played.findLast((hash) => inPack.has(hash));
    played = played.filter((hash) => !inPack.has(hash));
    rest = pack.filter((entry) => fingerprint(entry) !== latest);
  }
  const entry = pick(seed, 0, rest.length > 0 ? rest : pack);
  history.set({ played: [...played, fingerprint(entry)] });
  return entry;
}
