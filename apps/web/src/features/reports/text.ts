import { portalText } from '../../shell/text.ts';
import messages from './messages/en.json';
import type { Mark } from './replay.ts';
import type { ReportGame } from './report.ts';

export const t = portalText(messages);

/** A mark without its mistakes: "Right, with a hint". */
export function describeMark(game: ReportGame, { status, hinted }: Mark): string {
  const mark = game === 'spell' ? t('spellMark', { status }) : t('puzzleMark', { status });
  return hinted ? t('withHint', { mark }) : mark;
}
