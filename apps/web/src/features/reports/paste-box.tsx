import { sentences } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useEffect, useId, useState, type FormEvent, type ReactNode } from 'react';
import { MAX_FILE_BYTES } from '../lists/list.ts';
import { findHandIns } from './hand-ins.ts';
import { keepReport, mergePupils, useReports } from './report.ts';
import '../../shell/field.css';
import './paste-box.css';
import { caseOf, portalText } from '../../shell/text.ts';

const t = portalText('pages/report');

interface Added {
  /** The report that most of the results went into. */
  readonly id?: string;
  readonly message: string;
  /** What went wrong. The text is then worth keeping, to be put right. */
  readonly problems: readonly string[];
}

const MAX_FAILURES_SHOWN = 10;

/** Puts the result links in some text into their reports, and says what became of them. */
async function addResults(text: string): Promise<Added> {
  if (text.length > MAX_FILE_BYTES) return { message: '', problems: [t('tooLarge')] };
  const { reports, failures } = findHandIns(text);
  const problems = failures
    .slice(0, MAX_FAILURES_SHOWN)
    .map(({ line, error }) => t('failed', { line, error: caseOf(error) }));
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
    if (count > 0) await keepReport(id, { ...results, pupils }, results.pupils);
    messages.push(count > 0 && t('added', { count, name: results.name }));
    messages.push(known > 0 && t('known', { count: known, name: results.name }));
  }
  return { id: largestFirst[0]?.[0], message: sentences(...messages), problems };
}

interface PasteBoxProps {
  /** False until the kept reports have been read: results are merged with those. */
  readonly ready: boolean;
  /** Keep it the same between renders. */
  readonly onAdded: (reportId: string) => void;
}

/** Takes result links: pasted, or the one by which the page was opened. */
export function PasteBox({ ready, onAdded }: PasteBoxProps): ReactNode {
  const hintId = useId();
  const [text, setText] = useState('');
  const [added, setAdded] = useState<Added>({ message: '', problems: [] });

  useEffect(() => {
    async function openLink(): Promise<void> {
      const { hash, pathname, search } = location;
      if (!ready || !hash.startsWith('#res')) return;
      const outcome = await addResults(hash);
      setAdded(outcome);
      if (!outcome.id) return;
      // Otherwise a reload would bring back a result that the teacher has since removed.
      history.replaceState(null, '', pathname + search);
      onAdded(outcome.id);
    }
    const gone = new AbortController();
    addEventListener('hashchange', () => void openLink(), gone);
    void openLink();
    return () => gone.abort();
  }, [ready, onAdded]);

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    const outcome = await addResults(text);
    setAdded(outcome);
    if (outcome.problems.length === 0) setText('');
    if (outcome.id) onAdded(outcome.id);
  }

  return (
    <form className="reports-paste" onSubmit={(event) => void add(event)}>
      <label className="field">
        <span>{t('paste')}</span>
        <textarea
          rows={2}
          value={text}
          disabled={!ready}
          spellCheck={false}
          aria-describedby={hintId}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <p id={hintId} className="soft">
        {t('pasteHint')}
      </p>
      <Button type="submit" disabled={!ready}>
        {t('add')}
      </Button>
      <div aria-live="polite">
        <p>{added.message}</p>
        {added.problems.map((problem, at) => (
          <p key={at} className="reports-problem">
            {problem}
          </p>
        ))}
      </div>
    </form>
  );
}
