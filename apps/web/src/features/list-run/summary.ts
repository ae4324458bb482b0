import { spellResults, type SpellState, type SpellView } from '@parlour/core/spell';
import { today } from '../../platform/clock.ts';
import { formatDate } from '../../shell/dates.ts';
import { portalText } from '../../shell/text.ts';
import type { Round } from '../../storage/round.ts';
import { outcomeOfFormat1 } from '../../storage/summary.ts';
import { linkAddress } from '../links/packing.ts';
import { packHandIn } from '../lists/link.ts';
import { describeMode, describeOutcome } from '../results/recaps.ts';
import type { Run } from './run.ts';

const t = portalText('list-run');

interface Row {
  readonly text: string;
  readonly won: boolean;
  readonly outcome: string;
}

/** A player's results in words. It names only the entries already played, so it spoils none. */
export interface RunSummary {
  readonly title: string;
  readonly player: string;
  readonly language: string | undefined;
  /** The date and the mode. */
  readonly details: string;
  readonly score: string;
  readonly rows: readonly Row[];
}

const withHint = (outcome: string, helped: boolean): string =>
  helped ? t('withHint', { outcome }) : outcome;

function puzzleRows({ list, recap, marksAt }: Run, round: Round): Row[] {
  return marksAt(round).map(({ won, helped, outcome }, at) => {
    const read = typeof outcome === 'string' ? outcomeOfFormat1(outcome) : outcome;
    const text = list.entries[at]?.text ?? '';
    return { text, won, outcome: withHint(describeOutcome(recap, read), helped) };
  });
}

function spellingRows({ recap }: Run, { playthrough }: Round): Row[] {
  const done = new Set(
    (recap.game.view(playthrough.state) as SpellView).results.map(({ index }) => index),
  );
  const tried = spellResults(playthrough.state as SpellState).filter(
    ({ typed }) => typed.length > 0,
  );
  return tried.map(({ index, word, typed, right, hinted }) => {
    // A missed word that will come round again is shown as it was typed, so that it cannot be copied.
    if (!done.has(index))
      return { text: typed.at(-1) || '…', won: false, outcome: withHint(t('comesAgain'), hinted) };
    const outcome = right ? t('spelt', { tries: typed.length }) : t('notSpelt');
    return { text: word, won: right, outcome: withHint(outcome, hinted) };
  });
}

export function summaryOf(run: Run, round: Round): RunSummary {
  const { list, recap, progress } = run;
  const { player, endedOn } = progress.get();
  const rows = (list.game === 'spell' ? spellingRows : puzzleRows)(run, round);
  const left = list.entries.length - rows.length;
  // This counts as the teacher's report does: right at the first try, with no hint.
  const solved =
    list.game === 'spell'
      ? (recap.game.view(round.playthrough.state) as SpellView).score
      : run.marksAt(round).filter(({ won, helped }) => won && !helped).length;
  const counts = { game: list.game, solved, played: rows.length, left };
  // Progress from the first release has no `endedOn`, so the day that the round began stands in.
  const date = formatDate(left > 0 ? today() : (endedOn ?? round.startedOn));
  const mode = describeMode(recap, recap.modeId(round.playthrough.deal));
  const score = left > 0 ? t('scoreSoFar', counts) : t('score', counts);
  return {
    title: list.name,
    player: player.trim(),
    language: list.language,
    details: list.game === 'proverb' ? date : `${date} · ${mode}`,
    score:
      list.game !== 'spell' && solved < rows.filter(({ won }) => won).length
        ? t('withoutHints', { score })
        : score,
    rows,
  };
}

export function summaryAsText({ title, player, details, score, rows }: RunSummary): string {
  const lines = rows.map(
    ({ text, won, outcome }, at) => `${at + 1}. ${won ? '✓' : '✗'} ${text} (${outcome})`,
  );
  const name = player ? [t('nameLine', { name: player })] : [];
  return [title, ...name, details, score, '', ...lines].join('\n');
}

/** The link for the teacher; `null` if it would be too long, or some moves were not kept. */
export function resultAddress({ list, progress, marksAt }: Run, round: Round): string | null {
  const { player, namedAt, id = round.id } = progress.get();
  const { helped, playthrough } = round;
  // Spell it can be handed in part-way through its one round.
  const played =
    list.game === 'spell' ? [{ helped, actions: playthrough.actions }] : marksAt(round);
  const rounds = played.flatMap((mark) =>
    mark.actions ? { actions: mark.actions, helped: mark.helped } : [],
  );
  const text =
    rounds.length === played.length && packHandIn({ list, id, name: player, namedAt, rounds });
  return text ? linkAddress('report', 'result', text) : null;
}
