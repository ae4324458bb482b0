import type { Game } from '../game.ts';
import { parseLanguage } from '../alphabet.ts';
import { isOneOf } from '../parse.ts';
import { isSameDeal, type Playthrough } from '../playthrough.ts';
import { load, type LoadError } from '../save.ts';
import { FIRST_DAILY, isDate } from './calendar.ts';
import type { DailyDeals } from './editions.ts';
import { medalOf, type DailyView, type Medal, type MedalRule } from './medal.ts';

// What `verifyDaily` and `loadDailyVerdict` share. They differ only in how they come by the deals.

/** The id of one of the daily four. */
export type DailyGameId = keyof DailyDeals;

/** The daily four, in the order in which they are shown. */
export const dailyGameIds: readonly DailyGameId[] = ['proverb', 'word', 'shut-the-box', 'simon'];

/** What a finished daily earned. */
export interface DailyResult {
  readonly game: DailyGameId;
  readonly medal: Medal | null;
  readonly helped: boolean;
}

/** Why a save is not a finished daily of a date. */
export type DailyError = LoadError | 'bad-date' | 'bad-language' | 'other-deal' | 'unfinished';

/** A daily's result with its round, or the cause of the refusal as a code and in English. */
export type DailyVerdict =
  | (DailyResult & { readonly ok: true; readonly playthrough: Playthrough })
  | { readonly ok: false; readonly error: DailyError; readonly message: string };

const refuse = (error: DailyError, message: string): DailyVerdict => ({
  ok: false,
  error,
  message,
});

/** The refusal of a game, date or language that has no daily, if it is one of those. */
export function refuseRequest(
  game: Game | undefined,
  date: unknown,
  language: unknown,
): DailyVerdict | undefined {
  if (!isOneOf(game?.id, dailyGameIds))
    return refuse('other-game', 'The save is not of one of the daily four.');
  if (!isDate(date) || date < FIRST_DAILY)
    return refuse('bad-date', `The date must be YYYY-MM-DD, and no earlier than ${FIRST_DAILY}.`);
  if (!parseLanguage(language))
    return refuse('bad-language', 'The language must be a tag such as "en".');
  return undefined;
}

/** Replays a save, and gives it the medal of the accepted deal that it was played on. */
export function judgeDaily(
  game: Game,
  saved: unknown,
  accepted: readonly { readonly deal: unknown; readonly medalRule: MedalRule }[],
  hadHelp: boolean,
): DailyVerdict {
  const loaded = load(game, saved);
  if (!loaded.ok) return loaded;
  const { playthrough } = loaded;
  const daily = accepted.find(({ deal }) => isSameDeal(game, deal, playthrough.deal));
  if (!daily) return refuse('other-deal', 'The deal is not the daily of that date and language.');
  const view = game.view(playthrough.state) as DailyView;
  if (view.status === 'playing') return refuse('unfinished', 'The round is not over.');
  const helped = hadHelp || ('helped' in view && view.helped);
  const medal = medalOf(view, helped, daily.medalRule);
  return { ok: true, game: game.id as DailyGameId, medal, helped, playthrough };
}
