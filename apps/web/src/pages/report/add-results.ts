import { sentences } from '@parlour/games/kit';
import { MAX_FILE_BYTES } from '../../features/lists/list.ts';
import { findHandIns } from '../../features/reports/hand-ins.ts';
import { mergePupils } from '../../features/reports/merge.ts';
import { keepReport, useReports } from '../../features/reports/store.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/report');

export interface Added {
  /** The report that most of the results went into. */
  readonly id?: string;
  readonly message: string;
  /** What went wrong. The text is then worth keeping, to be put right. */
  readonly problems: readonly string[];
}

const MAX_FAILURES_SHOWN = 10;

/** Puts the result links in some text into their reports, and says what became of them. */
export async function addResults(text: string): Promise<Added> {
  if (text.length > MAX_FILE_BYTES) return { message: '', problems: [t('tooLarge')] };
  const { reports, failures } = findHandIns(text);
  const problems = failures
    .slice(0, MAX_FAILURES_SHOWN)
    .map(({ line, error }) => t('failed', { line, error: error.replace('-', '_') }));
  const more = failures.length - problems.length;
  if (more > 0) problems.push(t('moreFailed', { count: more }));
  if (reports.size + failures.length === 0) {
    problems.push(text.includes('#list=') ? t('listLink') : t('noLinks'));
  }

  const messages: (string | false)[] = [];
  const largestFirst = [...reports].sort(([, a], [, b]) => b.pupils.length - a.pupils.length);
  for (const [id, results] of largestFirst) {
    const before = useReports.getState()?.find((report) => report.id === id)?.pupils ?? [];
    const pupils = mergePupils(before, results.pupils);
    const count = pupils.filter((pupil) => !before.includes(pupil)).length;
    const known = results.pupils.length - count;
    if (count > 0) await keepReport(id, { ...results, pupils });
    messages.push(count > 0 && t('added', { count, name: results.name }));
    messages.push(known > 0 && t('known', { count: known, name: results.name }));
  }
  return { id: largestFirst[0]?.[0], message: sentences(...messages), problems };
}
