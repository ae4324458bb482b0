import { toCsv } from '../lists/csv.ts';
import type { Mark } from './replay.ts';
import type { ReportGame } from './report.ts';
import type { Tally } from './tally.ts';
import { describeMark } from './marks.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('reports');

/** The table of pupils by entries, with a last row that counts each entry's misses. */
export function reportAsCsv(game: ReportGame, { rows, columns }: Tally): string {
  function cell(mark: Mark): string {
    if (mark.status === 'untried' && !mark.hinted) return '';
    const mistakes = t.list(mark.mistakes, 'plain');
    const words = describeMark(game, mark);
    return mistakes ? t('withMistakes', { mark: words, mistakes }) : words;
  }
  return toCsv([
    [t('pupil'), t('score'), t('tried'), ...columns.map(({ entry }) => entry.text)],
    ...rows.map(({ pupil, score, tried, marks }) => [pupil.name, score, tried, ...marks.map(cell)]),
    [t('missedBy'), '', '', ...columns.map(({ missed }) => missed)],
  ]);
}
