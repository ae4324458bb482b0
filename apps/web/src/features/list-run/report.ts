import { spellDate } from '../../shell/dates.ts';
import { portalHost } from '../../shell/host.ts';
import type { Round } from '../../storage/round.ts';
import type { Run } from './run.ts';
import { t } from './text.ts';

/** What a player hands in. It names only the entries already played, so it spoils none. */
export interface Report {
  readonly title: string;
  readonly player: string;
  /** The date and the mode. */
  readonly details: string;
  readonly score: string;
  readonly rows: readonly {
    readonly text: string;
    readonly won: boolean;
    readonly outcome: string;
  }[];
}

export function reportOf({ list, recap, marksAt }: Run, round: Round, player: string): Report {
  const rows = marksAt(round).map(({ won, helped, outcome }, at) => {
    const words =
      typeof outcome === 'string' ? outcome : recap.describeOutcome(outcome, portalHost);
    return {
      text: list.entries[at]?.text ?? '',
      won,
      outcome: helped ? t('withHint', { outcome: words }) : words,
    };
  });
  const left = list.entries.length - rows.length;
  const counts = { solved: rows.filter(({ won }) => won).length, played: rows.length, left };
  const date = spellDate(round.startedOn);
  const mode = recap.modeName(recap.modeId(round.playthrough.deal), portalHost);
  return {
    title: list.name,
    player: player.trim(),
    details: list.game === 'word' ? `${date} · ${mode}` : date,
    score: left > 0 ? t('scoreSoFar', counts) : t('score', counts),
    rows,
  };
}

export function reportAsText({ title, player, details, score, rows }: Report): string {
  const lines = rows.map(
    ({ text, won, outcome }, at) => `${at + 1}. ${won ? '✓' : '✗'} ${text} (${outcome})`,
  );
  const name = player ? [t('nameLine', { name: player })] : [];
  return [title, ...name, details, score, '', ...lines].join('\n');
}
