// What a daily's page needs once its round is over, whether just now or on an earlier visit.
import { load, type Game, type Playthrough } from '@parlour/core';
import { dailyNumber, medalOf, type DailyView } from '@parlour/core/daily';
import { loadDailyExplanation } from '@parlour/core/daily/load';
import type { ShutTheBoxDeal } from '@parlour/core/shut-the-box';
import { GameDialog, useLoaded } from '@parlour/games/kit';
import { useCallback, type ReactNode } from 'react';
import type { GameEntry } from '../../catalog/games.ts';
import { useToday } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';
import type { Round } from '../../storage/round.ts';
import { readSave } from '../results/read.ts';
import { describeOutcome, useRecaps } from '../results/recaps.ts';
import { Finale } from './finale.tsx';
import { MedalIcon } from './marks.tsx';
import { dailyResultsOf, readDailies, streakKeptBy, useProgress } from './progress.ts';

const t = portalText('daily/results');

/** What had been played of a day when one of its games was opened. */
export interface Played {
  /** The games that have a result. */
  readonly gameIds: readonly unknown[];
  /** The try of this game that counts. */
  readonly earlier?: {
    /** In words. */
    readonly outcome: string;
    readonly helped: boolean;
    /** `undefined` if its moves cannot be read. */
    readonly playthrough: Playthrough | undefined;
  };
}

export async function readPlayed(game: Game, day: string, entry: GameEntry): Promise<Played> {
  const results = await readDailies(day);
  const gameIds = results.map((result) => result.game);
  const result = dailyResultsOf(results).resultOf(game.id, day);
  if (!result) return { gameIds };
  const outcome = describeOutcome((await entry.loadRecap()).recap, result.outcome);
  const loaded = load(game, await readSave(result.id));
  const playthrough = loaded.ok ? loaded.playthrough : undefined;
  return { gameIds, earlier: { outcome, helped: result.helped, playthrough } };
}

interface EarnedProps {
  readonly day: string;
  readonly round: Round;
  readonly view: DailyView;
}

/** The medal and the streak. */
export function Earned({ day, round, view }: EarnedProps): ReactNode {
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

async function waysToShut(deal: ShutTheBoxDeal): Promise<number> {
  const [{ shutTheBox }, { solvePuzzle }] = await Promise.all([
    import('@parlour/core/shut-the-box'),
    import('@parlour/core/shut-the-box/coach'),
  ]);
  return solvePuzzle(shutTheBox.view(shutTheBox.start(deal))).ways;
}

interface AfterwordProps {
  readonly day: string;
  readonly deal: object;
  /** The deal's own, which need not be the page's. */
  readonly language: string;
  readonly view: DailyView;
}

/** The line to read after a daily, where there is one. */
async function afterwordOf({
  day,
  deal,
  language,
  view,
}: AfterwordProps): Promise<string | undefined> {
  if ('level' in view)
    return view.level > 0 ? t('simonWays', { ways: 4 ** view.level }) : undefined;
  if ('foresight' in view)
    return view.foresight
      ? t('boxWays', { ways: await waysToShut(deal as ShutTheBoxDeal) })
      : undefined;
  const found = await loadDailyExplanation('word' in deal ? 'word' : 'proverb', day, language);
  // A page that was cached offline may have dealt the edition before.
  if (found?.answer !== view.answer) return undefined;
  // A meaning that was the clue is on the screen already.
  return found.explanation === view.clue ? undefined : found.explanation;
}

export function Afterword({ day, deal, language, view }: AfterwordProps): ReactNode {
  const line = useLoaded(
    useCallback(
      async () => ({ text: await afterwordOf({ day, deal, language, view }) }),
      [day, deal, language, view],
    ),
  );
  const isListed = !('level' in view || 'foresight' in view);
  return (
    <span role="status" lang={isListed ? language : undefined}>
      {typeof line === 'object' && line.text}
    </span>
  );
}

interface FinaleDialogProps {
  readonly day: string;
  readonly open: boolean;
  readonly onClose: () => void;
}

export function FinaleDialog({ day, open, onClose }: FinaleDialogProps): ReactNode {
  const progress = useProgress(useToday());
  const recaps = useRecaps();
  if (!open || !progress || !recaps) return null;
  return (
    <GameDialog open title={t('cardHeading', { number: `${dailyNumber(day)}` })} onClose={onClose}>
      <Finale day={day} progress={progress} recaps={recaps} />
    </GameDialog>
  );
}
