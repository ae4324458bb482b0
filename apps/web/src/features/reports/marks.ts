import { portalText } from '../../shell/text.ts';
import type { Mark } from './replay.ts';
import type { ReportGame } from './report.ts';

const t = portalText('reports');

/** A mark without its mistakes: "Right, with a hint". */
export function describeMark(game: ReportGame, { status, hinted }: Mark): string {
  const mark = game === 'spell' ? t('spellMark', { status }) : t('puzzleMark', { status });
  return hinted ? t('withHint', { mark }) : mark;
}
