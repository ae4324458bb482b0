import { begin, load, type Playthrough } from '@parlour/core';
import { dailyDeals, FIRST_DAILY, isDate } from '@parlour/core/daily';
import { spellDate } from '../../shell/dates.ts';
import { progressOf, readDailies } from './progress.ts';
import { dailyGames } from './set.ts';
import { today } from '../../platform/clock.ts';
import { readText } from '../../platform/storage.ts';
import { readSave } from '../results/read.ts';
import { roundKey, type Origin } from '../../storage/keys.ts';
import type { OpenSource, RoundSource } from '../rounds/round-source.ts';
import { Banner, NextAction, type DailyRound } from './banner.tsx';
import { describeOutcome } from '../results/describe.ts';
import { t } from './text.ts';

export const openDaily: OpenSource = async (game, day, entry): Promise<RoundSource | string> => {
  const place = dailyGames.findIndex(({ id }) => id === game.id);
  const daily = dailyGames[place];
  if (!daily) return t('notDaily');
  if (!isDate(day)) return t('noDate');
  if (day < FIRST_DAILY) return t('beforeFirst', { date: spellDate(FIRST_DAILY) });

  const { resultOf } = progressOf(await readDailies(day));
  const earlier = resultOf(game.id, day);
  const origin: Origin = { kind: 'daily', key: day };
  // A player who has travelled west can be a day behind a round that they began.
  if (day > today() && !earlier && readText(roundKey(game.id, origin)) === null) {
    return t('stillToCome', { date: spellDate(day) });
  }

  const outcome = earlier && describeOutcome((await entry.loadRecap()).recap, earlier.outcome);
  // A finished daily comes back as it ended, though its round is no longer in localStorage.
  const finished = earlier && load(game, await readSave(earlier.id));

  const others = [...dailyGames.slice(place + 1), ...dailyGames.slice(0, place)];
  const round: DailyRound = {
    daily,
    day,
    earlier: outcome && t('firstTry', { lowerCaseOutcome: outcome.toLocaleLowerCase(t.locale) }),
    following: others.find(({ id }) => !resultOf(id, day)),
  };
  const first = (): Playthrough =>
    finished?.ok ? finished.playthrough : begin(game, dailyDeals(day)[daily.id]);
  return {
    origin,
    helped: earlier?.helped,
    begin: (previous) => (previous ? undefined : first()),
    Banner: ({ round: { playthrough } }) => (
      <Banner {...round} over={game.view(playthrough.state).status !== 'playing'} />
    ),
    NextAction: () => <NextAction {...round} />,
  };
};
