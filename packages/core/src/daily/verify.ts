import type { Game } from '../game.ts';
import { findGame } from '../games/index.ts';
import { attempt, isRecord } from '../parse.ts';
import { acceptedDailies } from './set.ts';
import { judgeDaily, refuseRequest, type DailyGameId, type DailyVerdict } from './verdict.ts';

type Accepted = Parameters<typeof judgeDaily>[2];

/** Dealing a box takes a search, and a leaderboard asks about the same few days again and again. */
const recent = new Map<string, Accepted>();
const MAX_RECENT = 256;

function acceptedFor(game: DailyGameId, date: string, language: string): Accepted {
  const key = `${game} ${date} ${language}`;
  if (recent.size >= MAX_RECENT && !recent.has(key)) recent.clear();
  const accepted = recent.get(key) ?? acceptedDailies(game, date, language);
  recent.set(key, accepted);
  return accepted;
}

/**
 * Checks that an untrusted save, as JSON text or already parsed, is a finished round of a date's
 * daily, and gives its medal. It never throws. Most hints leave no trace in a save, so say whether
 * the round was `helped`. This brings in every list; a page can use `loadDailyVerdict` instead.
 */
export function verifyDaily(
  saved: unknown,
  date: string,
  language = 'en',
  helped = false,
): DailyVerdict {
  const raw = typeof saved === 'string' ? attempt((): unknown => JSON.parse(saved)) : saved;
  if (!isRecord(raw) || typeof raw.game !== 'string')
    return { ok: false, error: 'not-a-save', message: 'This is not a save: it names no game.' };
  const game = findGame(raw.game);
  return (
    refuseRequest(game, date, language) ??
    judgeDaily(game as Game, raw, acceptedFor(raw.game as DailyGameId, date, language), helped)
  );
}
