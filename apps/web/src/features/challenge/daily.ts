import { begin, type Game, type Playthrough } from '@parlour/core';
import { FIRST_DAILY } from '@parlour/core/daily';
import { loadDaily } from '@parlour/core/daily/load';
import { fieldsOf } from '@parlour/games/kit';
import type { GameEntry } from '../../catalog/games.ts';
import { dateAt, now, today } from '../../platform/clock.ts';
import { formatDate } from '../../shell/dates.ts';
import { roundRecord } from '../../storage/round.ts';
import { dailyGames } from '../daily/set.ts';
import { openDaily } from '../daily/source.tsx';
import type { RoundSource } from '../rounds/round-source.ts';
import type { Challenge } from './link.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('challenge');

const DAY_MS = 86_400_000;

/** A challenge's deal as this player's own daily. */
export interface OwnDaily extends Pick<RoundSource, 'origin' | 'helped' | 'begin'> {
  readonly finished: boolean;
}

function isSameDeal(game: Game, one: unknown, other: unknown): boolean {
  return JSON.stringify(game.parseDeal(one)) === JSON.stringify(game.parseDeal(other));
}

/** The day whose daily a challenge is. Older links name none, so the days around today are tried. */
export async function dayOf(
  game: Game,
  { day, playthrough: { deal } }: Challenge,
): Promise<string | undefined> {
  const daily = dailyGames.find(({ id }) => id === game.id);
  if (!daily) return undefined;
  const { language } = fieldsOf(deal);
  const days = day ? [day] : [0, -1, 1].map((offset) => dateAt(now() + offset * DAY_MS));
  const dates = days.filter((date) => date >= FIRST_DAILY);
  const deals = await Promise.all(
    dates.map((date) => loadDaily(daily.id, date, typeof language === 'string' ? language : 'en')),
  );
  return dates.find((_, place) => isSameDeal(game, deals[place], deal));
}

/**
 * The player's daily of that day, or why it cannot be played yet. It is `undefined` if they have
 * begun that daily in another language: they then have a different deal, which this one cannot spoil.
 */
export async function openOwnDaily(
  game: Game,
  entry: GameEntry,
  day: string,
  { deal }: Playthrough,
): Promise<OwnDaily | string | undefined> {
  const source = await openDaily(game, day, entry);
  if (typeof source === 'string') {
    return day > today() ? t('tooEarly', { date: formatDate(day) }) : source;
  }
  const { origin, helped } = source;
  const stored = roundRecord(game, origin).read()?.playthrough;
  const dealt = await source.begin(null);
  // The source gives a finished daily back as it ended, and otherwise a fresh one.
  const own = stored ?? (dealt?.actions.length ? dealt : begin(game, deal));
  if (!isSameDeal(game, own.deal, deal)) return undefined;
  const finished = game.view(own.state).status !== 'playing';
  return { origin, helped, finished, begin: (previous) => (previous ? undefined : own) };
}
