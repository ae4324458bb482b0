import { begin, load } from '@parlour/core';
import { FIRST_DAILY, isDate, type DailyView } from '@parlour/core/daily';
import { loadDaily } from '@parlour/core/daily/load';
import { fieldsOf } from '@parlour/games/kit';
import { language } from '../../platform/address.ts';
import { today } from '../../platform/clock.ts';
import { readText, writeText } from '../../platform/storage.ts';
import { formatDate } from '../../shell/dates.ts';
import { roundKey, type Origin } from '../../storage/keys.ts';
import { peek } from '../../storage/under-way.ts';
import { describeOutcome } from '../results/describe.ts';
import { readSave } from '../results/read.ts';
import type { OpenSource, RoundSource } from '../rounds/round-source.ts';
import { Banner } from './banner.tsx';
import { NextAction } from './next-action.tsx';
import { dailyResultsOf, readDailies } from './progress.ts';
import { dailyGames } from './set.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('daily');

/**
 * A daily has one key in every language, so that it counts once. A word or proverb with no move
 * is replaced by this language's, unless dealing again would lose its day for the streak.
 */
function dropUntouchedOfOtherLanguage(key: string, day: string, ownDeal: unknown): void {
  const { status, helped, draft, startedOn, save } = peek(key);
  const { deal, actions } = fieldsOf(save);
  const isUntouched =
    status === 'playing' &&
    Array.isArray(actions) &&
    actions.length === 0 &&
    !helped &&
    !fieldsOf(draft).text;
  const languageOf = (raw: unknown): unknown => fieldsOf(raw).language ?? 'en';
  const losesDay = startedOn === day && today() !== day;
  if (isUntouched && !losesDay && languageOf(deal) !== languageOf(ownDeal)) writeText(key, null);
}

/** Only German begins a sentence after a colon with a capital. */
const afterColon = (sentence: string): string =>
  language === 'de' ? sentence : sentence.toLocaleLowerCase(language);

/** `?daily=DATE`: that day's deal of the game, or the round of it that is stored. */
export const openDaily: OpenSource = async (game, day, entry): Promise<RoundSource | string> => {
  const place = dailyGames.findIndex(({ id }) => id === game.id);
  const daily = dailyGames[place];
  if (!daily) return t('notDaily');
  if (!isDate(day)) return t('noDate');
  if (day < FIRST_DAILY) return t('beforeFirst', { date: formatDate(FIRST_DAILY) });

  const [results, deal] = await Promise.all([readDailies(day), loadDaily(daily.id, day, language)]);
  const { resultOf } = dailyResultsOf(results);
  const earlier = resultOf(game.id, day);
  const origin: Origin = { kind: 'daily', key: day };
  const key = roundKey(game.id, origin);
  const isStored = readText(key) !== null;
  // A player who has travelled west can be a day behind a round that they began.
  if (day > today() && !earlier && !isStored) return t('stillToCome', { date: formatDate(day) });
  if (day <= today()) dropUntouchedOfOtherLanguage(key, day, deal);

  const outcome = earlier && describeOutcome((await entry.loadRecap()).recap, earlier.outcome);
  // A finished daily comes back as it ended, though its round is no longer in localStorage.
  const finished = earlier && load(game, await readSave(earlier.id));
  if (outcome && !finished?.ok && !isStored) return t('noMoves', { outcome });

  const firstTry = outcome && t('firstTry', { outcome: afterColon(outcome) });
  const others = [...dailyGames.slice(place + 1), ...dailyGames.slice(0, place)];
  const following = others.find(({ id }) => !resultOf(id, day));
  const first = finished?.ok ? finished.playthrough : begin(game, deal);
  return {
    origin,
    helped: earlier?.helped,
    begin: (previous) => (previous ? undefined : first),
    Banner: ({ round }) => {
      const view = game.view(round.playthrough.state) as DailyView;
      return <Banner daily={daily} day={day} round={round} view={view} earlier={firstTry} />;
    },
    NextAction: () => <NextAction day={day} following={following} isFresh={!earlier} />,
  };
};
