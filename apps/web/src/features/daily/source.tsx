import { begin, isSameDeal, save, type Game } from '@parlour/core';
import {
  FIRST_DAILY,
  isDate,
  medalOf,
  simonMedalsFor,
  THIRD_EDITION,
  type DailyView,
  type Medal,
} from '@parlour/core/daily';
import { loadDaily } from '@parlour/core/daily/load';
import { after, fieldsOf, useLoaded } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { language } from '../../platform/address.ts';
import { today } from '../../platform/clock.ts';
import { readDatabase } from '../../platform/database.ts';
import { readText, storedKeys, writeText } from '../../platform/storage.ts';
import { formatDate, useToday } from '../../shell/dates.ts';
import { reportNotLoaded } from '../../shell/notices.tsx';
import { portalText } from '../../shell/text.ts';
import { outboxKey, roundKey, type Origin } from '../../storage/keys.ts';
import { peek, type Round } from '../../storage/round.ts';
import type { OpenSource, RoundSource } from '../rounds/saved-store.ts';
import './banner.css';
import type { Played } from './ending.tsx';
import { dailyHintCost } from './hint-cost.ts';
import { dailyAddress, dailyGames, dayAddress, type DailyGame } from './set.ts';

const t = portalText('daily');

/** As large as all the rest of a daily, and of no use to a round that has not begun. */
const loadEnding = (): Promise<typeof import('./ending.tsx')> => import('./ending.tsx');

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
  const isOver = view.status !== 'playing';
  // Fetched once play has begun, so that the medal comes with the last move.
  const loaded = useLoaded(round.playthrough.actions.length > 0 ? loadEnding : null);
  const ending = isOver && typeof loaded === 'object' ? loaded : undefined;
  return (
    <p className="daily-banner">
      <strong>{useToday() === day ? t('todayTitle', { date }) : pastTitle}</strong>
      {ending && !earlier ? (
        <ending.Earned day={day} round={round} view={view} />
      ) : (
        <span className="soft">{earlier ?? noteOn(props)}</span>
      )}
      {ending ? (
        <ending.Afterword day={day} deal={deal} language={languageOfDeal(deal)} view={view} />
      ) : (
        twist && <span>{twist}</span>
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
  const ending = useLoaded(loadEnding);

  useEffect(() => {
    const wait = (waiting.current = new AbortController());
    const isUndisturbed = (): boolean => !document.querySelector('dialog[open], details[open]');
    if (isFresh) after(FINALE_DELAY_MS, wait.signal, () => isUndisturbed() && setOpen(true));
    return () => wait.abort();
  }, [isFresh]);

  function show(): void {
    waiting.current?.abort();
    if (ending === 'failed') reportNotLoaded();
    else setOpen(true);
  }

  return (
    <>
      <Button variant="primary" aria-haspopup="dialog" onClick={show}>
        {t('seeCard')}
      </Button>
      {typeof ending === 'object' && (
        <ending.FinaleDialog day={day} open={open} onClose={() => setOpen(false)} />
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
  const { language: named } = fieldsOf(deal);
  return typeof named === 'string' ? named : 'en';
}

/**
 * A daily has one key in every language, so that it counts once. A word or proverb with no move
 * is replaced by this language's, unless dealing again would lose its day for the streak.
 */
function dropUntouchedOfOtherLanguage(key: string, day: string, ownDeal: unknown): void {
  const { status, helped, save: storedSave, draft, startedOn } = peek(key);
  const { deal, actions } = fieldsOf(storedSave);
  const hasNoMove = status === 'playing' && Array.isArray(actions) && actions.length === 0;
  if (!hasNoMove || helped !== false || fieldsOf(draft).text) return;
  const losesDay = startedOn === day && today() !== day;
  if (!losesDay && languageOfDeal(deal) !== languageOfDeal(ownDeal)) writeText(key, null);
}

/**
 * What has been played of a day. The checked reading, `readPlayed`, is too large for a daily's first
 * download, so the records are first looked at unchecked. That is enough unless this game has a result
 * to show, or one may be waiting to be filed, or the database has a fault to report.
 */
async function findPlayed(game: Game, day: string, entry: GameEntry): Promise<Played> {
  const records = await readDatabase((transaction) =>
    transaction.objectStore('summaries').index('day').getAll(day),
  ).catch(() => undefined);
  const gameIds = records?.map((record) => fieldsOf(record).game);
  if (gameIds && !gameIds.includes(game.id) && storedKeys(outboxKey('')).length === 0)
    return { gameIds };
  return (await loadEnding()).readPlayed(game, day, entry);
}

/** Only German begins a sentence after a colon with a capital. */
const afterColon = (sentence: string): string =>
  language === 'de' ? sentence : sentence.toLocaleLowerCase(language);

/** `?daily=DATE`: that day's deal of the game, or the round of it that is stored. */
export const openDaily: OpenSource = async (game, day, entry): Promise<RoundSource | string> => {
  const index = dailyGames.findIndex(({ id }) => id === game.id);
  const daily = dailyGames[index];
  if (!daily) return t('notDaily');
  if (!isDate(day)) return t('noDate');
  if (day < FIRST_DAILY) return t('beforeFirst', { date: formatDate(FIRST_DAILY) });

  const [{ gameIds, earlier }, deal] = await Promise.all([
    findPlayed(game, day, entry),
    loadDaily(daily.id, day, language),
  ]);
  const origin: Origin = { kind: 'daily', key: day };
  const key = roundKey(game.id, origin);
  const isStored = readText(key) !== null;
  // A player who has travelled west can be a day behind a round that they began.
  if (day > today() && !earlier && !isStored) return t('stillToCome', { date: formatDate(day) });
  if (day <= today()) dropUntouchedOfOtherLanguage(key, day, deal);

  // A finished daily comes back as it ended, though its round is no longer in localStorage.
  const finished = earlier?.playthrough;
  if (earlier && !finished && !isStored) return t('noMoves', { outcome: earlier.outcome });

  // Of two finished tries, the page shows and sends the one that counts.
  const { status, save: storedSave } = peek(key);
  if (
    finished &&
    (status === 'won' || status === 'lost') &&
    JSON.stringify(storedSave) !== JSON.stringify(save(game, finished))
  )
    writeText(key, null);

  const firstTry = earlier && t('firstTry', { outcome: afterColon(earlier.outcome) });
  const others = [...dailyGames.slice(index + 1), ...dailyGames.slice(0, index)];
  const following = others.find(({ id }) => !gameIds.includes(id));
  const first = finished ?? begin(game, deal);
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
