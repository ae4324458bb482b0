import { spellDate } from '../../shell/dates.ts';
import type { Round } from '../../storage/round.ts';
import type { Run } from './run.ts';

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
  const rows = marksAt(round).map(({ won, helped, outcome }, at) => ({
    text: list.entries[at]?.text ?? '',
    won,
    outcome: helped ? `${outcome}, with a hint` : outcome,
  }));
  const left = list.entries.length - rows.length;
  const solved = `${rows.filter(({ won }) => won).length} of ${rows.length} solved`;
  const date = spellDate(round.startedOn);
  return {
    title: list.name,
    player: player.trim(),
    details: list.game === 'word' ? `${date} · ${recap.modeName(round.playthrough.deal)}` : date,
    score: left > 0 ? `${solved}, ${left} still to play` : solved,
    rows,
  };
}

export function reportAsText({ title, player, details, score, rows }: Report): string {
  const lines = rows.map(
    ({ text, won, outcome }, at) => `${at + 1}. ${won ? '✓' : '✗'} ${text} (${outcome})`,
  );
  return [title, ...(player ? [`Name: ${player}`] : []), details, score, '', ...lines].join('\n');
}
