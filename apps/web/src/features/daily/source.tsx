import { begin, isSameDeal, load, save } from '@parlour/core';
import {
  dailyNumber,
  FIRST_DAILY,
  isDate,
  medalOf,
  simonMedalsFor,
  THIRD_EDITION,
  type DailyView,
  type Medal,
} from '@parlour/core/daily';
import { loadDaily } from '@parlour/core/daily/load';
import { after, GameDialog } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { language } from '../../platform/address.ts';
import { today } from '../../platform/clock.ts';
import { readText, writeText } from '../../platform/storage.ts';
import { formatDate, useToday } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';
import { roundKey, type Origin } from '../../storage/keys.ts';
import { peek, type Round } from '../../storage/round.ts';
import { readSave } from '../results/read.ts';
import { describeOutcome, useRecaps } from '../results/recaps.ts';
import type { OpenSource, RoundSource } from '../rounds/saved-store.ts';
import { Afterword } from './afterword.tsx';
import './banner.css';
import { Finale } from './finale.tsx';
import { dailyHintCost } from './hint-cost.ts';
import { MedalIcon } from './marks.tsx';
import { dailyResultsOf, readDailies, streakKeptBy, useProgress } from './progress.ts';
import { dailyAddress, dailyGames, dayAddress, type DailyGame } from './set.ts';

const t = portalText('daily');

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, n) => n);

/**
 * What gold and silver take in this round; `undefined` where winning is all. The
 * limits are found by asking `medalOf` about endings, so that they cannot differ from its rules.
 */
export function medalTargets(view: DailyView): string | undefined {
  const earning = (medal: Medal, counts: number[], ending: (count: number) => object): number[] =>
    counts.filter((count) => {
      const earned = medalOf({ ...view, status: 'won', ...ending(count) } as DailyView);
      return earned === medal || earned === 'gold';
    });
  const limits = (
    pick: (...counts: number[]) => number,
    last: number,
    ending: (count: number) => object,
  ): Record<string, number> => ({
    gold: pick(...earning('gold', upTo(last), ending)),
    silver: pick(...earning('silver', upTo(last), ending)),
  });

  if ('level' in view) return t('simonNote', simonMedalsFor(view));
  if ('starsPossible' in view)
    return t(
      'proverbTargets',
      limits(Math.min, view.starsPossible, (stars) => ({ stars })),
    );
  if ('tried' in view) {
    const ending = (misses: number): object => ({
      right: [],
      tried: Array<string>(misses).fill(''),
    });
    return t('wordTargets', limits(Math.max, view.guessesAllowed - 1, ending));
  }
  if ('foresight' in view && view.foresight)
    return t(
      'boxTargets',
      limits(Math.max, 20, (undos) => ({ undos })),
    );
  return undefined;
}

interface BannerProps {
  readonly day: string;
  readonly round: Round;
  readonly view: DailyView;
  /** A sentence on the try that counts, if it was over before this page opened. */
  readonly earlier: string | undefined;
  /** The day's difficulty and twist, if the round is the one that they describe. */
  readonly twist: string | undefined;
}

/**
 * The medal and the streak. This reads every daily's result, so it is drawn only once the round is
 * over.
 */
function Earned({ day, round, view }: BannerProps): ReactNode {
  const date = useToday();
  const progress = useProgress(date);
  const streak = progress && date ? streakKeptBy(round, day, progress.streakDays, date) : 0;
  const medal = medalOf(view, round.helped);
  return (
    <span className="daily-earned">
      {medal && <MedalIcon medal={medal} />}
      <b>{t('earned', { medal: medal ?? 'none' })}</b>
      {streak > 0 && <span className="soft">{t('streak', { days: streak })}</span>}
    </span>
  );
}

function noteOn({ round, view }: BannerProps): string | undefined {
  // Version 1 of the box's rules has no puzzles, so a box dealt by it has no targets.
  if ('foresight' in view && !view.foresight && !round.helped) return t('boxNote');
  return round.helped ? t('helpedTargets') : medalTargets(view);
}

function Banner(props: BannerProps): ReactNode {
  const { day, round, view, earlier, twist } = props;
  const deal = round.playthrough.deal as object;
  const date = formatDate(day, 'short');
  const isLate = round.startedOn === day && !earlier;
  const pastTitle = isLate ? t('lateTitle', { date }) : t('archiveTitle', { date });
  return (
    <p className="daily-banner">
      <strong>{useToday() === day ? t('todayTitle', { date }) : pastTitle}</strong>
      {view.status !== 'playing' && !earlier ? (
        <Earned {...props} />
      ) : (
        <span className="soft">{earlier ?? noteOn(props)}</span>
      )}
      {view.status === 'playing' ? (
        twist && <span>{twist}</span>
      ) : (
        <Afterword day={day} deal={deal} language={languageOfDeal(deal)} view={view} />
      )}
    </p>
  );
}

/** Long enough to take in the ending, and to have stopped tapping. */
const FINALE_DELAY_MS = 3000;

interface NextActionProps {
  readonly day: string;
  /** The next of the day's games that is still to be finished. */
  readonly following: DailyGame | undefined;
  /** Whether the round was finished since this page opened. */
  readonly isFresh: boolean;
}

/**
 * After the last of the four, the finale opens by itself unless the player has turned to something
 * else.
 */
function FinaleButton({ day, isFresh }: NextActionProps): ReactNode {
  const [open, setOpen] = useState(false);
  const waiting = useRef<AbortController>(null);
  const progress = useProgress(useToday());
  const recaps = useRecaps();

  useEffect(() => {
    const wait = (waiting.current = new AbortController());
    const isUndisturbed = (): boolean => !document.querySelector('dialog[open], details[open]');
    if (isFresh) after(FINALE_DELAY_MS, wait.signal, () => isUndisturbed() && setOpen(true));
    return () => wait.abort();
  }, [isFresh]);

  function show(): void {
    waiting.current?.abort();
    setOpen(true);
  }

  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={show}>
        {t('seeCard')}
      </Button>
      {open && progress && recaps && (
        <GameDialog
          open
          title={t('cardHeading', { number: `${dailyNumber(day)}` })}
          onClose={() => setOpen(false)}
        >
          <Finale day={day} progress={progress} recaps={recaps} />
        </GameDialog>
      )}
    </>
  );
}

function NextAction(props: NextActionProps): ReactNode {
  const { day, following } = props;
  const isToday = useToday() === day;
  return (
    <>
      {following ? (
        <a className="pl-button" data-variant="primary" href={dailyAddress(following.id, day)}>
          {t('next', { game: following.short })}
        </a>
      ) : (
        <FinaleButton {...props} />
      )}
      <a className="pl-button" data-variant="secondary" href={dayAddress(day, isToday)}>
        {isToday ? t('todaysFour') : t('archive')}
      </a>
    </>
  );
}

/** A deal that names no language is in English, or has no words. */
export function languageOfDeal(deal: unknown): string {
  return v.is(v.object({ language: v.string() }), deal) ? deal.language : 'en';
}

const untouchedSchema = v.looseObject({
  status: v.literal('playing'),
  helped: v.literal(false),
  save: v.object({ deal: v.unknown(), actions: v.strictTuple([]) }),
});

/** A draft in which the player has typed something. */
const typedSchema = v.object({ text: v.pipe(v.string(), v.nonEmpty()) });

/**
 * A daily has one key in every language, so that it counts once. A word or proverb with no move
 * is replaced by this language's, unless dealing again would lose its day for the streak.
 */
function dropUntouchedOfOtherLanguage(key: string, day: string, ownDeal: unknown): void {
  const round = peek(key);
  if (!v.is(untouchedSchema, round) || v.is(typedSchema, round.draft)) return;
  const losesDay = round.startedOn === day && today() !== day;
  if (!losesDay && languageOfDeal(round.save.deal) !== languageOfDeal(ownDeal))
    writeText(key, null);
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

  // Of two finished tries, the page shows and sends the one that counts.
  const { status, save: storedSave } = peek(key);
  if (
    finished?.ok &&
    (status === 'won' || status === 'lost') &&
    JSON.stringify(storedSave) !== JSON.stringify(save(game, finished.playthrough))
  )
    writeText(key, null);

  const firstTry = outcome && t('firstTry', { outcome: afterColon(outcome) });
  const others = [...dailyGames.slice(place + 1), ...dailyGames.slice(0, place)];
  const following = others.find(({ id }) => !resultOf(id, day));
  const first = finished?.ok ? finished.playthrough : begin(game, deal);
  return {
    origin,
    day,
    helped: earlier?.helped,
    hintCost: dailyHintCost,
    begin: (previous) => (previous ? undefined : first),
    Banner: ({ round }) => {
      const { state, deal: played } = round.playthrough;
      const view = useMemo(() => game.view(state) as DailyView, [state]);
      const isAsDealt =
        languageOfDeal(played) !== languageOfDeal(deal) || isSameDeal(game, played, deal);
      const twist = day >= THIRD_EDITION && isAsDealt ? daily.note(day) : undefined;
      return <Banner day={day} round={round} view={view} earlier={firstTry} twist={twist} />;
    },
    NextAction: () => <NextAction day={day} following={following} isFresh={!earlier} />,
  };
};
