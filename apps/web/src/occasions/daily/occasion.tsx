import { begin, load, type Game, type Playthrough } from '@parlour/core';
import { dailyDeals, FIRST_DAILY, isDate } from '@parlour/core/daily';
import type { ReactNode } from 'react';
import { spellDate, useToday } from '../../daily/dates.ts';
import { progressOf, readDailies } from '../../daily/progress.ts';
import { dailyAddress, dailyGames, type DailyGame } from '../../daily/set.ts';
import { href } from '../../platform/address.ts';
import { today } from '../../platform/clock.ts';
import { readText } from '../../platform/storage.ts';
import { readSave } from '../../results/read.ts';
import type { Summary } from '../../results/summary.ts';
import { roundKey, type Origin } from '../../stores/round.ts';
import type { Occasion, OpenOccasion } from '../occasion.ts';
import './daily.css';

interface Setting {
  readonly daily: DailyGame;
  readonly day: string;
  /** The try that counts, if it was over before this page opened. */
  readonly earlier: Summary | undefined;
  /** The next of the day's games that is still to be finished. */
  readonly following: DailyGame | undefined;
}

function Banner({ daily, day, earlier }: Setting): ReactNode {
  const title = useToday() === day ? 'Today’s four' : 'From the archive';
  const counts = `Your first try counts: ${earlier?.outcome.toLowerCase()}.`;
  return (
    <p className="daily-banner">
      <strong>{`${title} · ${spellDate(day, 'short')}`}</strong>
      <span className="soft">{earlier ? counts : daily.note}</span>
    </p>
  );
}

function Ending({ day, following }: Setting): ReactNode {
  const isToday = useToday() === day;
  return (
    <>
      {following && (
        <a className="pl-button" data-variant="primary" href={dailyAddress(following.id, day)}>
          {`Next: ${following.name}`}
        </a>
      )}
      <a
        className="pl-button"
        data-variant={following ? 'secondary' : 'primary'}
        href={href(isToday ? 'daily/' : `daily/?day=${day}`)}
      >
        {isToday ? 'Today’s four' : 'Archive'}
      </a>
    </>
  );
}

/** A finished daily comes back as it ended, though its round is no longer in localStorage. */
async function firstRound(game: Game, { daily, day, earlier }: Setting): Promise<Playthrough> {
  const finished = earlier && load(game, await readSave(earlier.id));
  return finished?.ok ? finished.playthrough : begin(game, dailyDeals(day)[daily.id]);
}

export const openDaily: OpenOccasion = async (game, day): Promise<Occasion | string> => {
  const place = dailyGames.findIndex(({ id }) => id === game.id);
  const daily = dailyGames[place];
  if (!daily) return 'This game is not one of the daily four.';
  if (!isDate(day)) return 'This address names no date. It may be mistyped or cut short.';
  if (day < FIRST_DAILY)
    return `The daily puzzles began on ${spellDate(FIRST_DAILY)}, so this day has none.`;

  const { resultOf } = progressOf(await readDailies(day));
  const earlier = resultOf(game.id, day);
  const origin: Origin = { kind: 'daily', key: day };
  // A player who has travelled west can be a day behind a round that they began.
  if (day > today() && !earlier && readText(roundKey(game.id, origin)) === null) {
    return `This puzzle is for ${spellDate(day)}, which is still to come by this device’s clock.`;
  }

  const others = [...dailyGames.slice(place + 1), ...dailyGames.slice(0, place)];
  const setting = { daily, day, earlier, following: others.find(({ id }) => !resultOf(id, day)) };
  return {
    origin,
    begin: (previous) => (previous ? undefined : firstRound(game, setting)),
    Banner: () => <Banner {...setting} />,
    Ending: () => <Ending {...setting} />,
  };
};
