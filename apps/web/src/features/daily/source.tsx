import { begin, load, type Game, type Playthrough } from '@parlour/core';
import { dailyDeals, FIRST_DAILY, isDate } from '@parlour/core/daily';
import { spellDate } from '../../shell/dates.ts';
import { progressOf, readDailies } from './progress.ts';
import { dailyGames } from './set.ts';
import { today } from '../../platform/clock.ts';
import { readText } from '../../platform/storage.ts';
import { readSave } from '../results/read.ts';
import { roundKey, type Origin } from '../../storage/round.ts';
import type { Occasion, OpenOccasion } from '../rounds/round-source.ts';
import { Banner, Ending, type Setting } from './banner.tsx';

/** A finished daily comes back as it ended, though its round is no longer in localStorage. */
async function firstRound(game: Game, { daily, day, earlier }: Setting): Promise<Playthrough> {
  const finished = earlier && load(game, await readSave(earlier.id));
  return finished?.ok ? finished.playthrough : begin(game, dailyDeals(day)[daily.id]);
}

export const open: OpenOccasion = async (game, day): Promise<Occasion | string> => {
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
    helped: earlier?.helped,
    begin: (previous) => (previous ? undefined : firstRound(game, setting)),
    Banner: ({ round }) => (
      <Banner {...setting} over={game.view(round.playthrough.state).status !== 'playing'} />
    ),
    Ending: () => <Ending {...setting} />,
  };
};
