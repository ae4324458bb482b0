import { Button } from '@parlour/ui';
import { useEffect, useId, useState, type FormEvent, type ReactNode } from 'react';
import '../../shell/field.css';
import { addResults, type Added } from './add-results.ts';
import { portalText } from '../../shell/text.ts';

const t = portalText('pages/report');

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
