import { sentences, useLoaded } from '@parlour/games/kit';
import { Button } from '@parlour/ui';
import { useCallback, useId, useState, type FormEvent, type ReactNode } from 'react';
import { href } from '../../platform/address.ts';
import { readDatabase } from '../../platform/database.ts';
import { Field } from '../../shell/field.tsx';
import { ProgressBar } from '../../shell/progress-bar.tsx';
import { portalText } from '../../shell/text.ts';
import { readLink } from '../../storage/link.ts';
import { isLive } from '../../storage/merge-items.ts';
import { versionOf } from '../lists/versions.ts';
import { fileOutbox } from '../results/outbox.ts';
import type { Problem } from './incoming.ts';
import { readKey } from './key.ts';
import { linkWith, previewLink, problemText } from './linking.ts';
import type { Preview } from './sync.ts';
import './sync.css';

const t = portalText('sync');

function whyNot(problem: Problem): string {
  if (problem.reason === 'static-site') return t('staticSite');
  if (problem.reason === 'no-log' || problem.reason === 'not-allowed') return t('unknownKey');
  return problem.reason === 'deleted' || problem.reason === 'erased'
    ? t('deadKey')
    : problemText(problem);
}

interface Offer {
  readonly preview: Preview;
  /** What each side has. */
  readonly there: string;
  readonly here: string;
}

async function offerOf(key: string): Promise<Offer | Problem> {
  const preview = await previewLink(key);
  if ('reason' in preview) return preview;
  await fileOutbox();
  const [results, lists] = await readDatabase((transaction) =>
    Promise.all([
      transaction.objectStore('summaries').count(),
      transaction.objectStore('lists').count(),
    ]),
  );
  const { incoming } = preview;
  const ended = new Set(incoming.items.flatMap((item) => (isLive(item) ? [] : item.id)));
  const there = {
    results: new Set(incoming.results.map(({ summary }) => summary.id)).size,
    lists: new Set(incoming.lists.map(versionOf).filter((version) => !ended.has(version))).size,
  };
  return { preview, there: t('thereHas', there), here: t('hereHas', { results, lists }) };
}

const focus = (element: HTMLElement | null): void => element?.focus();

function Linked({ text }: { readonly text: string }): ReactNode {
  return (
    <>
      <p ref={focus} tabIndex={-1}>
        {text}
      </p>
      <a className="pl-button" data-variant="primary" href={href('')}>
        {t('play')}
      </a>
    </>
  );
}

function KeyForm({
  problem,
  onKey,
}: {
  readonly problem?: string;
  readonly onKey: (key: string) => void;
}): ReactNode {
  const problemId = useId();
  const [text, setText] = useState('');
  const [isMistyped, setMistyped] = useState(false);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const key = readKey(text);
    setMistyped(!key);
    if (key) onKey(key);
  }

  return (
    <form className="sync-join" onSubmit={submit}>
      <p>{t('whereIsKey')}</p>
      <Field
        label={t('key')}
        value={text}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        aria-invalid={isMistyped}
        aria-describedby={problemId}
        onChange={({ target }) => setText(target.value)}
      />
      <p id={problemId} className="sync-problem" role="status">
        {isMistyped ? t('mistyped') : problem}
      </p>
      <Button type="submit" variant="primary">
        {t('continue')}
      </Button>
    </form>
  );
}

function Question({
  offer,
  linkKey,
}: {
  readonly offer: Offer;
  readonly linkKey: string;
}): ReactNode {
  const [outcome, setOutcome] = useState<Problem | 'linking' | 'linked'>();
  const [isLeaving] = useState(() => readLink() !== undefined);

  async function link(): Promise<void> {
    if (outcome === 'linking') return;
    setOutcome('linking');
    const problem = await linkWith(linkKey, offer.preview);
    // The key is not left in the address for the next person to find.
    if (!problem) history.replaceState(null, '', location.pathname);
    setOutcome(problem ?? 'linked');
  }

  if (outcome === 'linked') return <Linked text={t('linked')} />;
  return (
    <>
      <ul ref={focus} tabIndex={-1}>
        <li>{offer.there}</li>
        <li>{offer.here}</li>
      </ul>
      <p>{sentences(t('willMerge'), isLeaving && t('willLeave'))}</p>
      <p className="soft">{t('onlyYourOwn')}</p>
      <p className="sync-problem" role="status">
        {typeof outcome === 'object' && whyNot(outcome)}
      </p>
      {outcome === 'linking' && <ProgressBar />}
      <div className="sync-buttons">
        <Button variant="primary" aria-disabled={outcome === 'linking'} onClick={() => void link()}>
          {outcome === 'linking' ? t('linking') : t('linkThis')}
        </Button>
        <a className="pl-button" data-variant="secondary" href={href('')}>
          {t('cancel')}
        </a>
      </div>
    </>
  );
}

/** Takes a key from the address or as it is typed, says what would be merged, and asks. */
export function Join({ fragment }: { readonly fragment: string }): ReactNode {
  // An object, so that the same key can be tried again.
  const [given, setGiven] = useState(() => ({ key: readKey(fragment) }));
  const [ownKey] = useState(() => readLink()?.key);
  const load = useCallback(() => offerOf(given.key ?? ''), [given]);
  const { key } = given;
  const offer = useLoaded(key ? load : null);

  if (key && typeof offer === 'object' && 'preview' in offer) {
    return (
      <div className="sync-join">
        {key === ownKey ? (
          <Linked text={t('linkedAlready')} />
        ) : (
          <Question offer={offer} linkKey={key} />
        )}
      </div>
    );
  }
  const failure = offer === 'failed' ? ({ reason: 'unsaved' } as const) : offer;
  const withoutKey = fragment ? t('brokenLink') : undefined;
  const status = failure && 'reason' in failure ? whyNot(failure) : t('looking');
  // A link needs no form unless it fails, and no key is of use on a site with no server.
  const isFromLink = key !== undefined && key === readKey(fragment);
  const hasNoForm = failure ? 'reason' in failure && failure.reason === 'static-site' : isFromLink;
  return (
    <>
      {hasNoForm ? (
        <p role="status">{status}</p>
      ) : (
        <KeyForm problem={key ? status : withoutKey} onKey={(typed) => setGiven({ key: typed })} />
      )}
      {key && !failure && <ProgressBar />}
    </>
  );
}
