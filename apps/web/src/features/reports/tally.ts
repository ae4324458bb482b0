import { markRound, type Mark, type MarkedEntry } from '@parlour/core/class';
import type { ListEntry } from '../lists/list.ts';
import type { ClassResults, Pupil, PupilResult, ReportGame } from './report.ts';

/** A room's report is tallied again as it fills, and most of its results are then the same. */
const replayed = new WeakMap<PupilResult, MarkedEntry[] | undefined>();

/** The marks that a result earns, or `undefined` if its save is damaged or of another game. */
function replayResult(game: ReportGame, result: PupilResult): MarkedEntry[] | undefined {
  if (!replayed.has(result)) replayed.set(result, markRound(game, result));
  return replayed.get(result);
}

interface PupilRow {
  readonly pupil: Pupil;
  /** One for each column. */
  readonly marks: readonly Mark[];
  /** How many entries were right the first time, with no hint. */
  readonly score: number;
  readonly tried: number;
}

interface EntryColumn {
  readonly entry: ListEntry;
  /** How many pupils tried it, missed it at first, and took a hint. */
  readonly tried: number;
  readonly missed: number;
  readonly hinted: number;
  /** Each mistake with the number of pupils who made it, the commonest first. */
  readonly mistakes: readonly { readonly text: string; readonly count: number }[];
}

export interface Tally {
  /** In the order of the pupils' names. */
  readonly rows: readonly PupilRow[];
  readonly columns: readonly EntryColumn[];
  /** What each score is out of. */
  readonly total: number;
  /** The columns that anyone missed, the most missed first. */
  readonly hardest: readonly EntryColumn[];
  /** How many results could not be replayed. */
  readonly unreadable: number;
}

const UNTRIED: Mark = { status: 'untried', hinted: false, mistakes: [] };
/** A longer list gets columns only for the entries that someone has tried. */
const MAX_WHOLE_LIST = 100;

const isTried = ({ status }: Mark): boolean => status !== 'untried';
const isMissed = ({ status }: Mark): boolean => status === 'wrong' || status === 'corrected';

function columnOf(entry: ListEntry, marks: readonly Mark[]): EntryColumn {
  const counts = new Map<string, number>();
  for (const text of marks.flatMap(({ mistakes }) => [...new Set(mistakes)])) {
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return {
    entry,
    tried: marks.filter(isTried).length,
    missed: marks.filter(isMissed).length,
    hinted: marks.filter(({ hinted }) => hinted).length,
    mistakes: Array.from(counts, ([text, count]) => ({ text, count })).sort(
      (a, b) => b.count - a.count,
    ),
  };
}

/** Replays every save, and counts by pupil and by entry. */
export function tallyOf({ game, entries, pupils, total = 0 }: ClassResults, locale: string): Tally {
  const known = new Map(entries.map((entry) => [entry.text, entry]));
  const byName = new Intl.Collator(locale, { numeric: true });
  let unreadable = 0;

  function marksOf({ results }: Pupil): Map<string, Mark> {
    const marks = new Map<string, Mark>();
    for (const result of results) {
      const marked = replayResult(game, result);
      if (!marked) unreadable += 1;
      for (const { entry, mark } of marked ?? []) {
        if (!known.has(entry.text)) known.set(entry.text, entry);
        if (isTried(mark) || mark.hinted) marks.set(entry.text, mark);
      }
    }
    return marks;
  }

  const played = pupils
    .map((pupil) => ({ pupil, byText: marksOf(pupil) }))
    .sort((a, b) => byName.compare(a.pupil.name, b.pupil.name));
  const shown = [...known.values()].filter(
    ({ text }) => known.size <= MAX_WHOLE_LIST || played.some(({ byText }) => byText.has(text)),
  );
  const rows = played.map(({ pupil, byText }) => {
    const marks = shown.map(({ text }) => byText.get(text) ?? UNTRIED);
    const score = marks.filter(({ status, hinted }) => status === 'right' && !hinted).length;
    return { pupil, marks, score, tried: marks.filter(isTried).length };
  });
  const columns = shown.map((entry, at) =>
    columnOf(
      entry,
      rows.map(({ marks }) => marks[at] as Mark),
    ),
  );
  const hardest = columns
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || b.hinted - a.hinted);
  return { rows, columns, total: Math.max(total, columns.length), hardest, unreadable };
}
